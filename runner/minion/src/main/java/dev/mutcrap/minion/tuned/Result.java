package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How a {@link Trial} ended. */
public final class Result {
    public enum Kind {
        PASSED,
        FAILED,
        /** The test was not found, or did not start. */
        MISSING,
        /** It took too many steps. */
        RUNAWAY,
        /** The minion did not answer in time, and was ended. */
        TIMED_OUT,
        DIED
    }

    public final Kind kind;
    public final long steps;
    public final long nanos;

    /** The names of the tests that failed, as far as they are known. */
    public final List<String> failed = new ArrayList<>();

    /** Given only for a single test. */
    public final List<Failure> failures = new ArrayList<>();

    public Result(Kind kind, long steps, long nanos) {
        this.kind = kind;
        this.steps = steps;
        this.nanos = nanos;
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(kind.name());
        out.writeLong(steps);
        out.writeLong(nanos);
        Streams.write(out, failed);
        out.writeInt(failures.size());
        for (Failure failure : failures) {
            failure.write(out);
        }
    }

    public static Result read(DataInput in) throws IOException {
        Result result = new Result(Kind.valueOf(in.readUTF()), in.readLong(), in.readLong());
        result.failed.addAll(Streams.readStrings(in));
        for (int left = in.readInt(); left > 0; left--) {
            result.failures.add(Failure.read(in));
        }
        return result;
    }
}
