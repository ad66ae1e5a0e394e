package dev.mutcrap.minion.framework;

import java.util.List;

/** Runs tests through their framework's own launcher, one at a time, as the build's runner would select them. */
public interface Framework extends AutoCloseable {
    /** Runs all that the build would run of these classes, in one launch. Null stands for the classes of the suite files. */
    void runClasses(List<String> classes, Reporter reporter);

    /** Runs tests of these classes by the ids that {@link Reporter#enter} gave them, in this JVM or another. */
    void runTests(List<String> classes, List<String> ids, Reporter reporter);

    /** Ends the launcher's session. */
    @Override
    void close();
}
