package dev.mutcrap.plugin;

import com.google.gson.annotations.SerializedName;
import java.util.List;

/** One line from the worker to its launcher. One field is set. */
public final class Event {
    /** Sets events apart from whatever else a JVM prints. */
    public static final String PREFIX = "mutcrap-event ";

    /** What the worker does now. */
    public String phase;

    /** Mutants done, and their total. */
    public int[] progress;

    /** Comes with the progress: the part of the mutants' expected time that those done stand for. */
    public double work;

    /** Why the request cannot be carried out, and what to do. */
    public String refused;

    /** Sent when the run has been stored: whether it broke. */
    public Boolean stored;

    public Conclusion conclusion;

    /** What the Rust library concluded. */
    public static final class Conclusion {
        public Outcome verdict;

        /** Whether the goal succeeds. */
        public boolean success;

        /** One sentence that says why. */
        public String message = "";

        public List<Line> lines = List.of();
    }

    public enum Outcome {
        PASSED,
        FAILED,
        UNDECIDED,
        PARTIAL
    }

    public enum Level {
        @SerializedName("info")
        INFO,
        @SerializedName("warning")
        WARNING,
        @SerializedName("error")
        ERROR
    }

    /** A line of the summary. */
    public static final class Line {
        public Level level;
        public String text = "";
    }
}
