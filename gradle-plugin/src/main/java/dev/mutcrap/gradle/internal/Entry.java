package dev.mutcrap.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/** What became of one project in this build. One of {@link #run}, {@link #broken} and {@link #skipped} is set. */
public final class Entry {
    final String module;
    final Map<String, String> settings = new TreeMap<>();
    final List<String> warnings = new ArrayList<>();
    String run;
    String broken;
    String skipped;
    boolean skippedOnPurpose;

    Entry(String module) {
        this.module = module;
    }

    void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(file(folder, module), new Gson().toJson(this));
    }

    static Optional<Entry> read(Path folder, String module) throws IOException {
        Path file = file(folder, module);
        return Files.exists(file)
                ? Optional.of(new Gson().fromJson(Files.readString(file), Entry.class))
                : Optional.empty();
    }

    private static Path file(Path folder, String module) {
        return folder.resolve(UUID.nameUUIDFromBytes(module.getBytes(UTF_8)) + ".json");
    }
}
