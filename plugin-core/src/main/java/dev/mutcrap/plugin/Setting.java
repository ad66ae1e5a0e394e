package dev.mutcrap.plugin;

import com.google.gson.annotations.SerializedName;
import java.util.Set;

/** A row of the table of settings. */
public final class Setting {
    public enum Kind {
        @SerializedName("number")
        NUMBER,
        @SerializedName("choice")
        CHOICE,
        @SerializedName("list")
        LIST,
        @SerializedName("file")
        FILE,
        @SerializedName("folder")
        FOLDER,
        @SerializedName("flag")
        FLAG,
        @SerializedName("text")
        TEXT
    }

    public enum Reader {
        /** The Rust library. */
        @SerializedName("rules")
        RULES,
        /** The worker, to find that library. */
        @SerializedName("loader")
        LOADER,
        @SerializedName("plugins")
        PLUGINS,
        @SerializedName("gradle")
        GRADLE
    }

    public enum Effect {
        /** Decides scores and gates, and so what a baseline holds. */
        @SerializedName("scores")
        SCORES,
        /** Changes what a run stores. */
        @SerializedName("facts")
        FACTS,
        /** Does so only under {@code fast}. */
        @SerializedName("fast-plan")
        FAST_PLAN,
        /** Says where the baseline is. */
        @SerializedName("baseline")
        BASELINE,
        /** Makes a run partial. */
        @SerializedName("scope")
        SCOPE,
        /** Makes the result depend on git's state. */
        @SerializedName("git")
        GIT
    }

    String name;
    Kind kind;

    @SerializedName("default")
    String byDefault;

    Reader readBy;
    Set<Effect> affects;

    private Setting() {}

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Reader readBy() {
        return readBy;
    }
}
