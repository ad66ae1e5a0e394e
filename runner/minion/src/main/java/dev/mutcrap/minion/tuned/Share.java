package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** What one test class has done in a {@link Trial}, up to where another took over. */
public final class Share {
    /** Empty outside all classes. */
    public final String testClass;

    /** How often it hit the trial's probe, and how often a static initialiser was the cause. */
    public final int hits;

    public final int inInitialisers;
    public final Touches touches;

    public Share(String testClass, int hits, int inInitialisers, Touches touches) {
        this.testClass = testClass;
        this.hits = hits;
        this.inInitialisers = inInitialisers;
        this.touches = touches;
    }

    void write(DataOutput out) throws IOException {
        Streams.write(out, testClass);
        out.writeInt(hits);
        out.writeInt(inInitialisers);
        touches.write(out);
    }

    static Share read(DataInput in) throws IOException {
        return new Share(Streams.readString(in), in.readInt(), in.readInt(), Touches.read(in));
    }
}
