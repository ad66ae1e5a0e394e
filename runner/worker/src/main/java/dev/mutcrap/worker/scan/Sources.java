package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the source file of a class, also where it is not in its package's folder. */
public final class Sources {
    /** Rust reads the declarations. */
    interface Packages {
        String of(Job.Code module, Path file);

        /** Which of several {@code files} with one name and package defines the class. By packages alone, the first. */
        default Path homeOf(Job.Code module, String className, List<Path> files) {
            return files.get(0);
        }
    }

    private final Map<String, List<Path>> byName = new HashMap<>();
    private final Map<Path, String> rootOf = new HashMap<>();
    private final Map<Path, String> declared = new HashMap<>();
    private final Job.Code module;
    private final Packages packages;

    Sources(List<String> roots, Job.Code module, Packages packages) {
        this.module = module;
        this.packages = packages;
        Path project =
                Path.of(module.buildFolder).resolve("..").toAbsolutePath().normalize();
        for (String root : roots) {
            ClassFiles.walk(Path.of(root), file -> {
                byName.computeIfAbsent(file.getFileName().toString(), unused -> new ArrayList<>())
                        .add(file);
                rootOf.put(file, Folders.name(project, Path.of(root)));
            });
        }
    }

    /** The charset that the build declares for its Java sources, if this JVM knows it. */
    public static Optional<Charset> charset(Job.Code module) {
        try {
            return Optional.ofNullable(module.encoding).map(Charset::forName);
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** Takes a dotted class name, and the class's {@code SourceFile} attribute or null. */
    Optional<Path> find(String className, String sourceFile) {
        return find(className, sourceFile, Optional.empty());
    }

    /** The sources of a multi-release build's {@code release} lie in a folder with that number, such as {@code java17}. */
    Optional<Path> find(String className, String sourceFile, Optional<String> release) {
        int dot = className.lastIndexOf('.');
        String packageName = className.substring(0, Math.max(0, dot));
        String name =
                sourceFile != null ? sourceFile : className.substring(dot + 1).replaceFirst("\\$.*", "") + ".java";
        List<Path> named = new ArrayList<>(byName.getOrDefault(name, List.of()));
        release.ifPresent(
                number -> named.removeIf(file -> !rootOf.get(file).matches(".*(?<!\\d)" + number + "(?!\\d).*")));
        List<Path> placed = named.stream()
                .filter(file -> file.toString().replaceAll("[/\\\\]", ".").endsWith("." + packageName + "." + name))
                .collect(Collectors.toList());
        if (named.size() == 1 && placed.size() == 1) {
            return Optional.of(placed.get(0));
        }
        List<Path> inPackage = named.stream()
                .filter(file -> declared.computeIfAbsent(file, it -> packages.of(module, it))
                        .equals(packageName))
                .collect(Collectors.toList());
        // The file may not be in the declared charset.
        return among(inPackage.isEmpty() ? placed : inPackage, className);
    }

    /** Source sets that are compiled together, as in Kotlin Multiplatform, can each have a file of one name. */
    private Optional<Path> among(List<Path> files, String className) {
        List<Path> distinct = files.stream().distinct().collect(Collectors.toList());
        return distinct.size() > 1
                ? Optional.of(packages.homeOf(module, className, distinct))
                : distinct.stream().findFirst();
    }
}
