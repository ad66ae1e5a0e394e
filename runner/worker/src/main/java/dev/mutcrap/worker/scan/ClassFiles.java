package dev.mutcrap.worker.scan;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The compiled classes in some folders, by dotted name. The first folder that has a class wins, as on a class path. */
public final class ClassFiles {
    private static final String SUFFIX = ".class";

    private final Map<String, Path> files = new TreeMap<>();

    /** Those that other versions hide, by the names that {@link Versions} gives them. */
    private final Map<String, Path> versions = new TreeMap<>();

    public ClassFiles(List<String> folders) {
        this(folders, false);
    }

    /** {@code withVersions} takes in the hidden classes of a multi-release build. */
    ClassFiles(List<String> folders, boolean withVersions) {
        for (String folder : folders) {
            Path root = Path.of(folder);
            walk(root, file -> {
                String name = nameOf(root.relativize(file).toString().replace(File.separatorChar, '/'));
                if (name != null && Versions.isHidden(name)) {
                    versions.putIfAbsent(name, file);
                } else if (name != null && files.putIfAbsent(name, file) != null) {
                    Optional.ofNullable(Versions.hidden(name, root, files.get(name)))
                            .ifPresent(it -> versions.put(it, file));
                }
            });
        }
        versions.entrySet().removeIf(it -> it.getValue().equals(files.get(Versions.plain(it.getKey()))));
        if (withVersions) {
            files.putAll(versions);
        }
    }

    /** The classes in folders and jars. */
    public static Set<String> namesIn(List<String> classpath) {
        Set<String> names = new HashSet<>(new ClassFiles(classpath).names());
        for (String entry : classpath) {
            if (Files.isRegularFile(Path.of(entry))) {
                try (ZipFile jar = new ZipFile(entry)) {
                    jar.stream()
                            .map(it -> nameOf(it.getName()))
                            .filter(it -> it != null && !Versions.isHidden(it))
                            .forEach(names::add);
                } catch (IOException notAJar) {
                    // It holds no classes.
                }
            }
        }
        return names;
    }

    /** Visits the regular files below {@code root}, if that is a folder. */
    public static void walk(Path root, Consumer<Path> visitor) {
        if (Files.isDirectory(root)) {
            try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                paths.filter(Files::isRegularFile).sorted().forEach(visitor);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Null for other files and for module descriptors. */
    private static String nameOf(String path) {
        boolean isClass = path.endsWith(SUFFIX)
                && (!path.startsWith("META-INF/") || path.matches("META-INF/versions/\\d+/.+"))
                && !path.endsWith("module-info.class");
        return isClass ? path.substring(0, path.length() - SUFFIX.length()).replace('/', '.') : null;
    }

    public Set<String> names() {
        return files.keySet();
    }

    /** The hidden classes of a multi-release build, whether or not they are among the {@link #names}. */
    public Set<String> versions() {
        return versions.keySet();
    }

    public Map<String, Path> files() {
        return files;
    }

    public Path path(String name) {
        return files.get(name);
    }

    public byte[] bytes(String name) {
        try {
            byte[] compiled = Files.readAllBytes(files.get(name));
            return Versions.isHidden(name) ? Versions.renamed(compiled, name, names()) : compiled;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Frames are expanded as PIT expands them, so that its instruction indexes address this tree. */
    public static ClassNode parse(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
        return node;
    }
}
