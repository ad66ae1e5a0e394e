package dev.mutcrap.truth;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of the project, which can return to its state after compiling, so that no build meets another's leftovers. */
final class Copy {
    /** The tools' own records, which are neither copied nor restored. */
    private static final Pattern RECORDS = Pattern.compile("(^|/)\\.(git|gradle|kotlin)(/|$)");

    private static final Pattern OUTPUT = Pattern.compile("^((?!src/)[^/]+/)*(target|build)/");

    final Path project;

    /** The copy as it was at {@link #save}. */
    final Path saved;

    private final Path original;

    Copy(Path original, Path work) throws IOException {
        this.original = original.toRealPath();
        // Gradle names a project after its folder.
        project = Files.createDirectories(work.resolve("copy").resolve(this.original.getFileName()));
        saved = Files.createDirectory(work.resolve("saved"));
        // A link is copied as what it leads to, or a build would write through it into the original.
        mirror(this.original, project);
    }

    void save() throws IOException {
        mirror(project, saved);
    }

    void restore() throws IOException {
        mirror(saved, project);
    }

    /** The saved files whose paths end like that, relative to the project. */
    List<Path> find(String ending) throws IOException {
        return paths(saved).stream()
                .filter(path -> path.toString().endsWith(ending))
                .collect(Collectors.toList());
    }

    /** Of the classes and the project's own files. The rest of a build's output can hold times and paths. */
    String digest() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path path : paths(saved)) {
            boolean own = Files.exists(original.resolve(path))
                    && !OUTPUT.matcher(path.toString()).find();
            if (Files.isRegularFile(saved.resolve(path))
                    && (own || path.toString().endsWith(".class"))) {
                all.append(path).append(' ').append(sha256Hex(Files.readAllBytes(saved.resolve(path))));
            }
        }
        return sha256Hex(all.toString());
    }

    private static void mirror(Path from, Path to) throws IOException {
        List<Path> present = new ArrayList<>(paths(to));
        Collections.reverse(present);
        for (Path path : present) {
            Path file = to.resolve(path);
            if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
                // One with a tool's records stays.
                if (!Files.isDirectory(from.resolve(path)) && file.toFile().list().length == 0) {
                    Files.delete(file);
                }
            } else if (!isSame(from.resolve(path), file)) {
                Files.delete(file);
            }
        }
        for (Path path : paths(from, FOLLOW_LINKS)) {
            if (Files.exists(from.resolve(path)) && !Files.exists(to.resolve(path))) {
                Files.copy(from.resolve(path), to.resolve(path), COPY_ATTRIBUTES);
                to.resolve(path).toFile().setWritable(true);
            }
        }
    }

    private static boolean isSame(Path one, Path other) throws IOException {
        return Files.isRegularFile(one)
                && Files.isRegularFile(other, NOFOLLOW_LINKS)
                && one.toFile().lastModified() == other.toFile().lastModified()
                && Files.size(one) == Files.size(other);
    }

    /** Relative, and each folder before its content. */
    private static List<Path> paths(Path folder, FileVisitOption... options) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, options)) {
            return paths.skip(1)
                    .map(folder::relativize)
                    .filter(path -> !RECORDS.matcher(path.toString()).find())
                    .sorted()
                    .collect(Collectors.toList());
        }
    }
}
