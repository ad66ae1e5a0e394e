package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.framework.Framework;
import dev.mutcrap.minion.framework.Reporter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** The worker's request to run some tests. */
public final class Trial {
    /** None stands for those of TestNG's suite files. */
    public List<String> classes = List.of();

    /** The ids of single tests; none for the whole classes. */
    public List<String> tests = List.of();

    /** Whether the project's classes are loaded anew for it. */
    public boolean freshLoader;

    /** 0 for unmutated code. */
    public int mutant;

    /** The probe whose hits are wanted. */
    public int probe;

    /** Whether each class's {@link Share} is wanted. */
    public boolean byClass;

    /** Whether a parameterized test ends with its first failure. */
    public boolean endsAtFailure;

    /** If a case has this {@link TestFailure#name}, it is the last to run. */
    public String lastCase = "";

    public long stepLimit = Long.MAX_VALUE;
    public long graceNanos;

    /** For a profile: whether a test that computes for longer than all before it is sent as cut off, while it still runs. */
    public boolean tellsOfLongTest;

    void run(Framework framework, Reporter reporter) {
        if (tests.isEmpty()) {
            framework.runClasses(classes.isEmpty() ? null : classes, reporter);
        } else {
            framework.runTests(classes, tests, reporter);
        }
    }

    public void write(DataOutput out) throws IOException {
        Streams.write(out, classes);
        Streams.write(out, tests);
        out.writeBoolean(freshLoader);
        out.writeInt(mutant);
        out.writeInt(probe);
        out.writeBoolean(byClass);
        out.writeBoolean(endsAtFailure);
        Streams.write(out, lastCase);
        out.writeLong(stepLimit);
        out.writeLong(graceNanos);
        out.writeBoolean(tellsOfLongTest);
    }

    static Trial read(DataInput in) throws IOException {
        Trial trial = new Trial();
        trial.classes = Streams.readStrings(in);
        trial.tests = Streams.readStrings(in);
        trial.freshLoader = in.readBoolean();
        trial.mutant = in.readInt();
        trial.probe = in.readInt();
        trial.byClass = in.readBoolean();
        trial.endsAtFailure = in.readBoolean();
        trial.lastCase = Streams.readString(in);
        trial.stepLimit = in.readLong();
        trial.graceNanos = in.readLong();
        trial.tellsOfLongTest = in.readBoolean();
        return trial;
    }
}
