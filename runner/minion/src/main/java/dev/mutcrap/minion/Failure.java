package dev.mutcrap.minion;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The structure of a test's failure. Messages are left out: no reason is read from prose. */
public final class Failure {
    private static final int MAX_CAUSES = 16;
    private static final int MAX_CLASSES = 24;

    /** The throwable, then its causes. */
    public final List<Thrown> chain = new ArrayList<>();

    /** One throwable. */
    public static final class Thrown {
        /** Its class, then its superclasses. */
        public final List<String> types;

        /** The distinct classes of its stack frames, from the top. */
        public final List<String> frames;

        Thrown(List<String> types, List<String> frames) {
            this.types = types;
            this.frames = frames;
        }
    }

    private Failure() {}

    public static Failure of(Throwable failure) {
        Failure result = new Failure();
        try {
            for (Throwable each = failure; each != null && result.chain.size() < MAX_CAUSES; each = each.getCause()) {
                result.chain.add(describe(each));
            }
        } catch (RuntimeException | Error mutated) {
            // A throwable of the project may override getCause, and that method may hold the mutant.
        }
        return result;
    }

    private static Thrown describe(Throwable throwable) {
        List<String> types = new ArrayList<>();
        for (Class<?> type = throwable.getClass(); type != Object.class; type = type.getSuperclass()) {
            types.add(type.getName());
        }
        Set<String> frames = new LinkedHashSet<>();
        for (StackTraceElement frame : throwable.getStackTrace()) {
            if (frames.add(frame.getClassName()) && frames.size() == MAX_CLASSES) {
                break;
            }
        }
        return new Thrown(types, new ArrayList<>(frames));
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(chain.size());
        for (Thrown thrown : chain) {
            Streams.write(out, thrown.types);
            Streams.write(out, thrown.frames);
        }
    }

    public static Failure read(DataInput in) throws IOException {
        Failure failure = new Failure();
        for (int left = in.readInt(); left > 0; left--) {
            failure.chain.add(new Thrown(Streams.readStrings(in), Streams.readStrings(in)));
        }
        return failure;
    }
}
