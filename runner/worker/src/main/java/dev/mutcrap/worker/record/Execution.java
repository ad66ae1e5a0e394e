package dev.mutcrap.worker.record;

import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.pit.JsonFiles;
import dev.mutcrap.worker.profile.Profile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** How the mutants got their results, as {@code execution.json} beside the log. It is for diagnosis, and no stable format. */
final class Execution {
    private final Map<String, Long> counts = new LinkedHashMap<>();

    Execution(int mutants, Recording recording, Profile profile) {
        for (Observed.Source source : Observed.Source.values()) {
            counts.put(
                    source.name().toLowerCase(Locale.ROOT),
                    recording.observed().stream()
                            .filter(it -> it.source == source)
                            .count());
        }
        counts.put("skipped", (long) mutants - recording.observed().size());
        counts.put("profiled", (long) profile.forks.map(it -> it.profiled).orElse(0));
        counts.put("blocks", (long) recording.blocks());
    }

    void write(Path folder) {
        JsonFiles.write(folder.resolve("execution.json"), counts);
    }
}
