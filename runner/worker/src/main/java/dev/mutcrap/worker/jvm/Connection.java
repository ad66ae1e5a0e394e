package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;

/** What can be asked of one minion that runs mutants. Each request waits for its answer for {@code millis} at most. */
public interface Connection {
    /** Starts a new minion. */
    interface Opener {
        Connection open(Suite suite) throws IOException;
    }

    /** Replaces a class, and returns whether the JVM took it. */
    boolean define(String className, byte[] bytes, long millis) throws IOException;

    /** After {@code TIMED_OUT} or {@code DIED} the minion is of no more use. */
    Result run(Trial trial, long millis);

    /** Lets it close its launcher's session and run the tests' shutdown hooks, and returns once it has let go of its ports and files. */
    void end();
}
