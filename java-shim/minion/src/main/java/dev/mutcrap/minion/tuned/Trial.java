package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The worker's request to run one test once. */
public final class Trial {
    public final String testClass;

    /** PIT's qualified name for the test. */
    public final String test;

    /** 0 for unmutated code. */
    public final int mutant;

    public final long stepLimit;
    public final long graceNanos;

    public Trial(String testClass, String test, int mutant, long stepLimit, long graceNanos) {
        this.testClass = testClass;
        this.test = test;
        this.mutant = mutant;
        this.stepLimit = stepLimit;
        this.graceNanos = graceNanos;
    }

    public void write(DataOutput out) throws IOException {
        Streams.write(out, testClass);
        Streams.write(out, test);
        out.writeInt(mutant);
        out.writeLong(stepLimit);
        out.writeLong(graceNanos);
    }

    static Trial read(DataInput in) throws IOException {
        return new Trial(Streams.readString(in), Streams.readString(in), in.readInt(), in.readLong(), in.readLong());
    }
}
