package dev.mutcrap.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names and clears the folders that an analysis uses. */
public final class Folders {
    private Folders() {}

    /** {@code path} relative to {@code root} with forward slashes, or {@code .} for the root itself. */
    public static String name(Path root, Path path) {
        Path relative = root.toAbsolutePath()
                .normalize()
                .relativize(path.toAbsolutePath().normalize());
        return relative.toString().isEmpty() ? "." : relative.toString().replace(File.separatorChar, '/');
    }

    /** Deletes the files, but not the subfolders, of mutcrap's report folder, so that no stale report outlives a run. */
    public static void clearReports(Path out) throws MutcrapException {
        clearReports(out, Set.of());
    }

    /** Spares the files in {@code kept}, which are real paths. */
    static void clearReports(Path out, Set<Path> kept) throws MutcrapException {
        try {
            for (Path file : Files.isDirectory(out) ? walk(out.toRealPath(), 1) : List.<Path>of()) {
                if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) && !kept.contains(file)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw new MutcrapException(
                    "Cannot delete the old reports in " + out + ": " + e + ". Make that folder writable.", e);
        }
    }

    /** Deletes a folder with all it holds, if it exists. */
    public static void delete(Path folder) throws IOException {
        for (Path path : walk(folder, Integer.MAX_VALUE)) {
            Files.deleteIfExists(path);
        }
    }

    /** Children before their parents. */
    private static List<Path> walk(Path folder, int depth) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder, depth)) {
            return paths.sorted(Comparator.reverseOrder()).collect(Collectors.toList());
        }
    }
}
