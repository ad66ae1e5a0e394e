package dev.mutcrap.plugin;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The end of a build's analysis: one report and one verdict for all its modules. Paths are absolute. */
public final class VerdictRequest {
    public enum Goal {
        @SerializedName("check")
        CHECK,
        @SerializedName("report")
        REPORT,
        @SerializedName("baseline")
        BASELINE
    }

    /** The top project's folder. */
    public String root = "";

    /** The folder for reports. */
    public String out = "";

    public Goal goal = Goal.CHECK;

    /** The top project's settings, by name and unchecked. */
    public final Map<String, String> settings = new TreeMap<>();

    /** All settings of each analysed module, by the module's name. */
    public final Map<String, Map<String, String>> modules = new TreeMap<>();

    /** The files of the stored runs. */
    public final List<String> runs = new ArrayList<>();

    /** Modules that should have a run and have none. */
    public final List<Note> broken = new ArrayList<>();

    /** Modules that were rightly not analysed. */
    public final List<Note> skipped = new ArrayList<>();

    /** Modules with code that cannot be analysed, and that nobody has skipped. */
    public final List<Note> unanalysed = new ArrayList<>();

    /** All modules of the project that may hold code, whether or not this build covers them. */
    public final List<String> allModules = new ArrayList<>();

    /** For a merge, the files and folders in which to find shard reports, possibly none; null otherwise. */
    public List<String> shards;

    /** The command that records the baseline afresh, for messages. */
    public String renewBaseline = "";

    /** A module and the reason why it has no run. */
    public static final class Note {
        public final String module;
        public final String reason;

        public Note(String module, String reason) {
            this.module = module;
            this.reason = reason;
        }
    }
}
