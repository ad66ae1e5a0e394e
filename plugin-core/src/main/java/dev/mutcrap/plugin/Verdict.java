package dev.mutcrap.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Has a worker write the reports, and prints its summary. */
public final class Verdict {
    private Verdict() {}

    /** Adds the {@code fates} to the request. The caller fails the build unless the conclusion is a success. */
    public static Event.Conclusion give(Worker worker, VerdictRequest request, Fates fates) throws MutcrapException {
        Event.Conclusion conclusion = conclude(worker, request, fates);
        conclusion.lines.forEach(line -> print(line, worker.console()));
        return conclusion;
    }

    /**
     * Clears the reports of a build that analyses first and merges later. Only the library can tell a shard from an old
     * verdict, and a skipped merge does just this: it moves the one out of harm's way, and deletes the other.
     */
    public static void clearForMerge(Worker worker, VerdictRequest request) throws MutcrapException {
        request.settings.put(SettingTable.SKIP, "true");
        request.shards = List.of();
        Event.Conclusion cleared = conclude(worker, request, new Fates());
        cleared.lines.stream()
                .filter(line -> !line.text.equals(cleared.message))
                .forEach(line -> print(line, worker.console()));
    }

    private static Event.Conclusion conclude(Worker worker, VerdictRequest request, Fates fates)
            throws MutcrapException {
        try {
            Path own = Files.createTempDirectory("mutcrap-");
            try {
                fates.addTo(request, own);
                Path log = own.resolve("worker.log");
                Event.Conclusion conclusion = worker.ask("conclude", request, log).conclusion;
                if (conclusion == null) {
                    throw new MutcrapException(worker.death());
                }
                return conclusion;
            } finally {
                discard(own, worker.console());
            }
        } catch (IOException e) {
            throw new MutcrapException("Cannot fill a temporary folder: " + e + ". Check java.io.tmpdir.", e);
        }
    }

    private static void print(Event.Line line, Console console) {
        if (line.level == Event.Level.ERROR) {
            console.error(line.text);
        } else if (line.level == Event.Level.WARNING) {
            console.warn(line.text);
        } else {
            console.info(line.text);
        }
    }

    /** A file that is still open must not hide the verdict. */
    private static void discard(Path folder, Console console) {
        try {
            Folders.delete(folder);
        } catch (IOException e) {
            console.warn("Cannot delete the temporary folder " + folder + ": " + e);
        }
    }
}
