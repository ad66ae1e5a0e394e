package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Folders;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.Job;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the source file of a class, also where it is not in its package's folder. */
public final class Sources {
    private static final Pattern PACKAGE = Pattern.compile("^\\W?\\s*package\\s+([^;\\s/]+)", Pattern.MULTILINE);

    private final Map<String, List<Path>> byName = new HashMap<>();
    private final Map<Path, String> rootOf = new HashMap<>();
    private final Map<Path, String> packages = new HashMap<>();

    private final Charset javaCharset;

    Sources(List<String> roots, Job.Code module) {
        javaCharset = charset(module).orElse(UTF_8);
        for (String root : roots) {
            ClassFiles.walk(
                    Path.of(root),
                    file -> {
                        byName.computeIfAbsent(file.getFileName().toString(), unused -> new ArrayList<>()).add(file);
                        rootOf.put(file, Folders.name(Path.of(module.buildFolder).resolve("..").normalize(), Path.of(root)));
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
        release.ifPresent(number -> named.removeIf(file -> !rootOf.get(file).matches(".*(?<!\\d)" + number + "(?!\\d).*")));
        return named.stream()
                .filter(file ->
                        packages.computeIfAbsent(file, this::declaredPackage).equals(packageName))
                .findFirst()
                // A comment may hide the declaration, or the file may not be in the declared charset.
                .or(() -> named.stream()
                        .filter(file ->
                                file.toString().replaceAll("[/\\\\]", ".").endsWith("." + packageName + "." + name))
                        .findFirst());
    }

    private String declaredPackage(Path file) {
        try {
            Charset charset = file.toString().endsWith(".kt") ? UTF_8 : javaCharset;
            Matcher declaration = PACKAGE.matcher(new String(Files.readAllBytes(file), charset));
            return declaration.find() ? declaration.group(1).replace("`", "") : "";
        } catch (IOException unreadable) {
            return "";
        }
    }
}
