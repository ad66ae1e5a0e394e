package dev.mutcrap.maven;

import dev.mutcrap.plugin.VerdictRequest;
import java.util.Map;

/** What became of one module. */
final class Outcome {
    enum Kind {
        ANALYSED,
        BROKEN,
        /** The user asked for that. */
        SKIPPED,
        /** It has no code. */
        EMPTY
    }

    final Kind kind;

    /** The run's file, or the reason why there is none. Null for a module that is not worth a word. */
    private final String detail;

    private final Map<String, String> settings;

    private Outcome(Kind kind, String detail, Map<String, String> settings) {
        this.kind = kind;
        this.detail = detail;
        this.settings = settings;
    }

    static Outcome analysed(String run, Map<String, String> settings) {
        return new Outcome(Kind.ANALYSED, run, settings);
    }

    static Outcome broken(String reason) {
        return new Outcome(Kind.BROKEN, reason, null);
    }

    static Outcome skipped(String reason) {
        return new Outcome(Kind.SKIPPED, reason, null);
    }

    static Outcome empty(String reason) {
        return new Outcome(Kind.EMPTY, reason, null);
    }

    void addTo(VerdictRequest gate, String module) {
        if (kind == Kind.ANALYSED) {
            gate.runs.add(detail);
            gate.modules.put(module, settings);
        } else if (kind == Kind.BROKEN) {
            gate.broken.add(new VerdictRequest.Note(module, detail));
        } else if (detail != null) {
            gate.skipped.add(new VerdictRequest.Note(module, detail));
        }
    }
}
