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

/** Lists source or class files. */
final class CodeFiles {
    private CodeFiles() {}

    /** The files under {@code folder} that end so, relative to it and sorted, without module and package descriptors. */
    static List<String> find(Path folder, String... endings) throws MutcrapException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> Folders.name(folder, file))
                    .filter(name -> Arrays.stream(endings).anyMatch(name::endsWith))
                    .filter(name -> !name.matches("(.*/)?(module|package)-info\\.\\w+"))
                    .sorted()
                    .collect(Collectors.toList());
        } catch (IOException | UncheckedIOException e) {
            throw new MutcrapException("Cannot list " + folder + ": " + e + ". Make that folder readable.", e);
        }
    }
}
