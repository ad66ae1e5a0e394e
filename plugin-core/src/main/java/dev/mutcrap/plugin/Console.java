package dev.mutcrap.plugin;

/** A build tool's log. */
public interface Console {
    void info(String line);

    void warn(String line);

    void error(String line);

    /** Whether a person is watching a terminal, so that {@link #status} may redraw one line. */
    default boolean isInteractive() {
        return false;
    }

    /** Shows {@code line} in place of the last one; an empty line clears it. Called only if interactive. */
    default void status(String line) {}
}
