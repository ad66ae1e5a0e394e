package dev.mutcrap.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.StoredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/** What one project's analysis leaves on disk, which Gradle may reuse in a later build. */
final class ResultFolder {
    private final Path folder;

    /** The facts. */
    final Path run;

    /** Present if the run broke, with the reason if it left no facts. */
    private final Path broken;

    /** Present if there was nothing to analyse. A run that is merely missing must not pass for that. */
    private final Path withoutCode;

    /** A digest of the job that all this answers. */
    private final Path job;

    ResultFolder(Path folder) {
        this.folder = folder;
        this.run = folder.resolve("run.json");
        this.broken = folder.resolve("broken");
        this.withoutCode = folder.resolve("without-code");
        this.job = folder.resolve("job");
    }

    /** Empties it. It counts as broken until {@link #finish}, and so stays if the build is killed. */
    void begin(String jobKey) throws IOException {
        Folders.delete(folder);
        markBroken("");
        Files.writeString(job, digest(jobKey));
    }

    void finish() throws IOException {
        Files.deleteIfExists(broken);
    }

    void finishWithoutCode() throws IOException {
        Files.writeString(withoutCode, "");
        finish();
    }

    void markBroken(String reason) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(broken, reason);
    }

    boolean isBroken() {
        return Files.exists(broken);
    }

    /** What it says of the job with this key. The job is read last, because another analysis would replace it first. */
    Fate fate(String jobKey, Map<String, String> settings) throws IOException {
        Fate takenAway = Fate.broken(StoredRun.TAKEN_AWAY, settings);
        try {
            String reason = isBroken() ? Files.readString(broken) : "";
            Fate fate;
            if (!reason.isEmpty()) {
                fate = Fate.broken(reason, settings);
            } else if (Files.exists(run)) {
                fate = Fate.analysed(StoredRun.of(run), settings);
            } else {
                fate = Files.exists(withoutCode) ? Fate.withoutCode() : takenAway;
            }
            return Files.readString(job).equals(digest(jobKey)) ? fate : takenAway;
        } catch (NoSuchFileException deleted) {
            return takenAway;
        }
    }

    /** A key can hold secrets, such as the tests' environment. */
    private static String digest(String jobKey) {
        return UUID.nameUUIDFromBytes(jobKey.getBytes(UTF_8)).toString();
    }
}
