package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Trial;
import java.io.IOException;

/** What can be asked of one minion. Each request waits for its answer for {@code millis} at most. */
interface Connection {
    /** Starts a new minion. */
    interface Opener {
        Connection open() throws IOException;
    }

    /** Replaces a class, and returns whether the JVM took it. */
    boolean define(String className, byte[] bytes, long millis) throws IOException;

    /** Runs a whole test class on unmutated code. */
    void rehearse(String testClass, long millis) throws IOException;

    /** After {@code TIMED_OUT} or {@code DIED} the minion is of no more use. */
    Result run(Trial trial, long millis);

    /** Gives it {@code graceMillis} to run the tests' shutdown hooks, and returns once it has let go of its ports and files. */
    void end(long graceMillis);
}
