package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One failure of one test. */
public final class TestFailure {
    public final TestId test;

    /** For people. */
    public final String name;

    public final Failure failure;

    /** As the JVM prints it. Empty but in the profile: under a mutant, a message may take for ever to make. */
    public final String stackTrace;

    public TestFailure(TestId test, String name, Failure failure, String stackTrace) {
        this.test = test;
        this.name = name;
        this.failure = failure;
        this.stackTrace = stackTrace;
    }

    static void write(DataOutput out, List<TestFailure> failures) throws IOException {
        out.writeInt(failures.size());
        for (TestFailure each : failures) {
            each.test.write(out);
            Streams.write(out, each.name);
            each.failure.write(out);
            Streams.write(out, each.stackTrace);
        }
    }

    static List<TestFailure> read(DataInput in) throws IOException {
        List<TestFailure> failures = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            failures.add(
                    new TestFailure(TestId.read(in), Streams.readString(in), Failure.read(in), Streams.readString(in)));
        }
        return failures;
    }
}
