package dev.mutcrap.plugin;

import java.io.File;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** Recognises test frameworks by their classes, whatever their jars are called and wherever they came from. */
final class FrameworkJars {
    private static final Map<String, String> ARTIFACTS = Map.of(
            "org/junit/runner/Runner.class", "junit:junit",
            "org/testng/TestNG.class", "org.testng:testng",
            "org/junit/jupiter/api/Test.class", "org.junit.jupiter:junit-jupiter-api",
            "org/junit/jupiter/engine/JupiterTestEngine.class", "org.junit.jupiter:junit-jupiter-engine",
            "org/junit/platform/commons/util/ReflectionUtils.class", "org.junit.platform:junit-platform-commons",
            "org/junit/platform/engine/TestEngine.class", "org.junit.platform:junit-platform-engine",
            "org/junit/platform/launcher/Launcher.class", "org.junit.platform:junit-platform-launcher");

    private FrameworkJars() {}

    /** By {@code group:artifact}; empty where the jar does not say. As in a JVM, the first entry with a class wins. */
    static Map<String, String> versions(Collection<File> classpath) {
        Map<String, String> versions = new HashMap<>();
        for (File entry : classpath) {
            if (entry.isDirectory()) {
                ARTIFACTS.forEach((file, artifact) -> {
                    if (new File(entry, file).isFile()) {
                        versions.putIfAbsent(artifact, "");
                    }
                });
            } else {
                readJar(entry).forEach(versions::putIfAbsent);
            }
        }
        return versions;
    }

    private static Map<String, String> readJar(File entry) {
        try (JarFile jar = new JarFile(entry, false)) {
            String version = Optional.ofNullable(jar.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION))
                    .orElse("");
            Map<String, String> versions = new HashMap<>();
            ARTIFACTS.forEach((file, artifact) -> {
                if (jar.getEntry(file) != null) {
                    versions.put(artifact, version);
                }
            });
            return versions;
        } catch (IOException noJar) {
            // A JVM passes over such an entry too.
            return Map.of();
        }
    }
}
