package dev.mutcrap.maven;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.MutcrapException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists and reads source or class files. */
final class CodeFiles {
    private CodeFiles() {}

    /** The files under {@code folder} that end so, relative to it and sorted, without module and package descriptors. */
    static List<String> find(Path folder, String... endings) throws MutcrapException {
        return find(folder, Long.MAX_VALUE, endings);
    }

    static boolean any(Path folder, String... endings) throws MutcrapException {
        return !find(folder, 1, endings).isEmpty();
    }

    private static List<String> find(Path folder, long most, String[] endings) throws MutcrapException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> Folders.name(folder, file))
                    .filter(name -> Arrays.stream(endings).anyMatch(name::endsWith))
                    .filter(name -> !name.matches("(.*/)?(module|package)-info\\.\\w+"))
                    .limit(most)
                    .sorted()
                    .collect(Collectors.toList());
        } catch (IOException | UncheckedIOException e) {
            throw new MutcrapException("Cannot list " + folder + ": " + e + ". Make that folder readable.", e);
        }
    }

    static byte[] bytes(Path file) throws MutcrapException {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new MutcrapException("Cannot read " + file + ": " + e + ". Make that file readable.", e);
        }
    }
}
