package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** The worker's request to run one test, or several of one class if they {@link #canShareARun}. */
public final class Trial {
    public final String testClass;

    /** PIT's qualified names for the tests. */
    public final List<String> tests;

    /** 0 for unmutated code. */
    public final int mutant;

    public final long stepLimit;
    public final long graceNanos;

    public Trial(String testClass, List<String> tests, int mutant, long stepLimit, long graceNanos) {
        this.testClass = testClass;
        this.tests = tests;
        this.mutant = mutant;
        this.stepLimit = stepLimit;
        this.graceNanos = graceNanos;
    }

    /** Whether the test is JUnit Jupiter's, which runs any selection of a class's tests by their ids. */
    public static boolean canShareARun(String testClass, String test) {
        return test.startsWith(testClass) && test.startsWith(".[engine:junit-jupiter]", testClass.length());
    }

    /** The name under which all of a Jupiter class runs as one test. */
    public static String wholeClass(String testClass) {
        return testClass + ".[engine:junit-jupiter]/[class:" + testClass + "]";
    }

    public void write(DataOutput out) throws IOException {
        Streams.write(out, testClass);
        Streams.write(out, tests);
        out.writeInt(mutant);
        out.writeLong(stepLimit);
        out.writeLong(graceNanos);
    }

    static Trial read(DataInput in) throws IOException {
        return new Trial(Streams.readString(in), Streams.readStrings(in), in.readInt(), in.readLong(), in.readLong());
    }
}
