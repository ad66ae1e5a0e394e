package dev.mutcrap.minion.tuned;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How a {@link Trial} ended. */
public final class Result {
    public enum Kind {
        PASSED,
        FAILED,
        /** A test was not found, or did not start. */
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

    /** How often the trial's probe was hit. */
    public final long hits;

    /** How often state that outlives a test was changed. */
    public final long changes;

    public final List<TestFailure> failures;

    /** Those that are in no share. Null if the minion did not answer. */
    public Touches touches;

    /** See {@link Trial#byClass}. */
    public final List<Share> shares = new ArrayList<>();

    public Result(Kind kind, long steps, long nanos, long hits, long changes, List<TestFailure> failures) {
        this.kind = kind;
        this.steps = steps;
        this.nanos = nanos;
        this.hits = hits;
        this.changes = changes;
        this.failures = failures;
    }

    /** One of which nothing more is known. */
    public Result(Kind kind, long steps, long nanos) {
        this(kind, steps, nanos, 0, 0, List.of());
    }

    /** The same, as if these tests had not failed. */
    public Result without(Predicate<TestId> ignored) {
        List<TestFailure> left =
                failures.stream().filter(it -> !ignored.test(it.test)).collect(Collectors.toList());
        Result result = new Result(
                kind == Kind.FAILED && left.isEmpty() ? Kind.PASSED : kind, steps, nanos, hits, changes, left);
        result.touches = touches;
        result.shares.addAll(shares);
        return result;
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(kind.name());
        out.writeLong(steps);
        out.writeLong(nanos);
        out.writeLong(hits);
        out.writeLong(changes);
        TestFailure.write(out, failures);
        touches.write(out);
        out.writeInt(shares.size());
        for (Share share : shares) {
            share.write(out);
        }
    }

    public static Result read(DataInput in) throws IOException {
        Kind kind = Kind.valueOf(in.readUTF());
        Result result =
                new Result(kind, in.readLong(), in.readLong(), in.readLong(), in.readLong(), TestFailure.read(in));
        result.touches = Touches.read(in);
        for (int left = in.readInt(); left > 0; left--) {
            result.shares.add(Share.read(in));
        }
        return result;
    }
}
