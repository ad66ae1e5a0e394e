package dev.mutcrap.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What became of all modules of a build. */
public final class Fates {
    private final List<Map.Entry<String, Fate>> modules = new ArrayList<>();

    public void add(String module, Fate fate) {
        modules.add(Map.entry(module, fate));
    }

    public boolean hasRuns() {
        return any(Fate.Kind.ANALYSED);
    }

    /** Whether there are runs, and no clean has deleted one. */
    public boolean runsRemain() {
        return hasRuns() && modules.stream().map(Map.Entry::getValue).allMatch(it -> it.run == null || it.run.exists());
    }

    /** Whether any module has a run, or should have one. */
    public boolean needVerdict() {
        return hasRuns() || any(Fate.Kind.BROKEN);
    }

    /** Whether the user skipped every module that could have been analysed. Such a build passes with no report. */
    public boolean allSkippedOnPurpose() {
        return !needVerdict() && any(Fate.Kind.SKIPPED);
    }

    /** The modules that were rightly not analysed. */
    public List<VerdictRequest.Note> notAnalysed() {
        return modules.stream()
                .filter(it -> it.getValue().kind != Fate.Kind.BROKEN && it.getValue().reason != null)
                .map(it -> new VerdictRequest.Note(it.getKey(), it.getValue().reason))
                .collect(Collectors.toList());
    }

    /** The modules with code that cannot be analysed. */
    public List<VerdictRequest.Note> unanalysed() {
        return modules.stream()
                .filter(it -> it.getValue().unanalysed != null)
                .map(it -> new VerdictRequest.Note(it.getKey(), it.getValue().unanalysed))
                .collect(Collectors.toList());
    }

    /** Adds the runs as copies in {@code folder}, which must be this build's alone. A run that has changed is broken. */
    public void addTo(VerdictRequest request, Path folder) throws IOException {
        request.skipped.addAll(notAnalysed());
        request.unanalysed.addAll(unanalysed());
        for (Map.Entry<String, Fate> module : modules) {
            Fate fate = module.getValue();
            if (fate.settings != null) {
                request.modules.put(module.getKey(), fate.settings);
            }
            if (fate.kind == Fate.Kind.BROKEN) {
                request.broken.add(new VerdictRequest.Note(module.getKey(), fate.reason));
            } else if (fate.kind == Fate.Kind.ANALYSED) {
                Path copy = folder.resolve("run-" + request.runs.size() + ".json");
                if (fate.run.copyTo(copy)) {
                    request.runs.add(copy.toString());
                } else {
                    request.broken.add(new VerdictRequest.Note(module.getKey(), StoredRun.TAKEN_AWAY));
                }
            }
        }
    }

    private boolean any(Fate.Kind kind) {
        return modules.stream().anyMatch(it -> it.getValue().kind == kind);
    }
}
