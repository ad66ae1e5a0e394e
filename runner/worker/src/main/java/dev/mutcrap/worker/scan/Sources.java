package dev.mutcrap.worker.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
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
final class Sources {
    private static final Pattern PACKAGE = Pattern.compile("^\\W?\\s*package\\s+([^;\\s/]+)", Pattern.MULTILINE);

    private final Map<String, List<Path>> byName = new HashMap<>();
    private final Map<Path, String> packages = new HashMap<>();

    Sources(List<String> roots) {
        for (String root : roots) {
            ClassFiles.walk(
                    Path.of(root),
                    file -> byName.computeIfAbsent(file.getFileName().toString(), unused -> new ArrayList<>())
                            .add(file));
        }
    }

    /** Takes a dotted class name, and the class's {@code SourceFile} attribute or null. */
    Optional<Path> find(String className, String sourceFile) {
        int dot = className.lastIndexOf('.');
        String packageName = className.substring(0, Math.max(0, dot));
        String name =
                sourceFile != null ? sourceFile : className.substring(dot + 1).replaceFirst("\\$.*", "") + ".java";
        return byName.getOrDefault(name, List.of()).stream()
                .filter(file ->
                        packages.computeIfAbsent(file, Sources::declaredPackage).equals(packageName))
                .findFirst()
                // The declaration is unreadable in some encodings.
                .or(() -> byName.getOrDefault(name, List.of()).stream()
                        .filter(file ->
                                file.toString().replaceAll("[/\\\\]", ".").endsWith("." + packageName + "." + name))
                        .findFirst());
    }

    private static String declaredPackage(Path file) {
        try {
            Matcher declaration = PACKAGE.matcher(new String(Files.readAllBytes(file), UTF_8));
            return declaration.find() ? declaration.group(1).replace("`", "") : "";
        } catch (IOException unreadable) {
            return "";
        }
    }
}
