package dev.mutcrap.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names and deletes the folders that an analysis uses. */
public final class Folders {
    private Folders() {}

    /** {@code path} relative to {@code root} with forward slashes, or {@code .} for the root itself. */
    public static String name(Path root, Path path) {
        Path relative = root.toAbsolutePath()
                .normalize()
                .relativize(path.toAbsolutePath().normalize());
        return relative.toString().isEmpty() ? "." : relative.toString().replace(File.separatorChar, '/');
    }

    /** Deletes a folder with all it holds, if it exists. */
    public static void delete(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        List<Path> childrenFirst;
        try (Stream<Path> paths = Files.walk(folder)) {
            childrenFirst = paths.sorted(Comparator.reverseOrder()).collect(Collectors.toList());
        }
        for (Path path : childrenFirst) {
            Files.deleteIfExists(path);
        }
    }
}
