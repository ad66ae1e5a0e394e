package dev.mutcrap.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** The worker's jars travel inside the plugin's, because a project's repositories need not offer what its plugin repositories do. */
final class WorkerJars {
    private WorkerJars() {}

    static List<File> unpack(File folder) throws IOException {
        List<File> jars = new ArrayList<>();
        try (InputStream list = WorkerJars.class.getResourceAsStream("worker/classpath")) {
            for (String name : new String(list.readAllBytes(), UTF_8).trim().split(",", -1)) {
                Path jar = folder.toPath().resolve(name);
                Files.createDirectories(jar.getParent());
                try (InputStream content = WorkerJars.class.getResourceAsStream(name)) {
                    Files.copy(content, jar, StandardCopyOption.REPLACE_EXISTING);
                }
                jars.add(jar.toFile());
            }
        }
        return jars;
    }
}
