package dev.mutcrap.plugin;

import com.google.gson.Gson;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What became of one module in this build. */
public final class Fate {
    enum Kind {
        ANALYSED,
        BROKEN,
        SKIPPED,
        LEFT_OUT
    }

    final Kind kind;

    /** Null unless it was analysed. */
    final StoredRun run;

    /** Why there is no run. Null for a module that only groups others, which is not worth a word. */
    final String reason;

    /** Null unless its analysis was due. */
    final Map<String, String> settings;

    /** Why some or all of its code cannot be analysed; null if there is no such code. */
    final String unanalysed;

    private Fate(Kind kind, StoredRun run, String reason, Map<String, String> settings) {
        this(kind, run, reason, settings, null);
    }

    private Fate(Kind kind, StoredRun run, String reason, Map<String, String> settings, String unanalysed) {
        this.unanalysed = unanalysed;
        this.kind = kind;
        this.run = run;
        this.reason = reason;
        // The configuration cache of Gradle 8 cannot load the JDK's unmodifiable collections.
        this.settings = settings == null ? null : new TreeMap<>(settings);
    }

    /** It has a run, which may itself say that it broke. */
    public static Fate analysed(StoredRun run, Map<String, String> settings) {
        return new Fate(Kind.ANALYSED, run, null, settings);
    }

    /** It should have a run and has none. */
    public static Fate broken(String reason) {
        return broken(reason, null);
    }

    public static Fate broken(String reason, Map<String, String> settings) {
        return new Fate(Kind.BROKEN, null, reason, settings);
    }

    /** The user asked for no analysis. */
    public static Fate skipped(String reason) {
        return new Fate(Kind.SKIPPED, null, reason, null);
    }

    /** It is rightly not analysed, although nobody asked for that. */
    public static Fate leftOut(String reason) {
        return new Fate(Kind.LEFT_OUT, null, reason, null);
    }

    public static Fate withoutCode() {
        return leftOut("it has no production code");
    }

    /** It only groups other modules. */
    public static Fate group() {
        return leftOut(null);
    }

    /** The same, for a module that the verdict must name, because it has code that cannot be analysed. */
    public Fate withUnanalysedCode(String why) {
        return new Fate(kind, run, reason, settings, why);
    }

    /** Why it has no run. */
    public Optional<String> reason() {
        return Optional.ofNullable(reason);
    }

    /** Modules may load the plugin through different class loaders, so a fate passes between them as text. */
    public String toText() {
        return new Gson().toJson(this);
    }

    public static Fate fromText(String text) {
        return new Gson().fromJson(text, Fate.class);
    }
}
