package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What happened in a profile from the start of one test, or of a class's own code, to the start of the next. */
public final class Stretch {
    public final TestId test;
    public long nanos;
    public long steps;

    /** Whether it has taken more steps than its trial allows a stretch. */
    public boolean cutOff;

    /** The probes that were hit, in ascending order, and how often. */
    public int[] probes = {};

    public int[] hits = {};

    /** In twos: a probe, and how many of its hits static initialisers led to. */
    public int[] inInitialisers = {};

    /** As {@link dev.mutcrap.minion.boot.Samples#take} gives them. */
    public long[] samples = {};

    public List<String> writtenFiles = List.of();
    public Touches touches = new Touches();

    /** The entries of the build's test report: a class's name and a test's, in turns. */
    public final List<String> ran = new ArrayList<>();

    public final List<TestFailure> failures = new ArrayList<>();

    public Stretch(TestId test) {
        this.test = test;
    }

    /** Its test goes ahead of it, so that the worker knows where a JVM ended. */
    void announce(DataOutput out) throws IOException {
        out.writeBoolean(true);
        test.write(out);
    }

    /** Empty at the end of the profile. */
    public static Optional<Stretch> readAnnouncement(DataInput in) throws IOException {
        return in.readBoolean() ? Optional.of(new Stretch(TestId.read(in))) : Optional.empty();
    }

    void write(DataOutput out) throws IOException {
        out.writeLong(nanos);
        out.writeLong(steps);
        out.writeBoolean(cutOff);
        Streams.write(out, probes);
        Streams.write(out, hits);
        Streams.write(out, inInitialisers);
        Streams.write(out, samples);
        Streams.write(out, writtenFiles);
        touches.write(out);
        Streams.write(out, ran);
        TestFailure.write(out, failures);
    }

    public void read(DataInput in) throws IOException {
        nanos = in.readLong();
        steps = in.readLong();
        cutOff = in.readBoolean();
        probes = Streams.readInts(in);
        hits = Streams.readInts(in);
        inInitialisers = Streams.readInts(in);
        samples = Streams.readLongs(in);
        writtenFiles = Streams.readStrings(in);
        touches = Touches.read(in);
        ran.addAll(Streams.readStrings(in));
        failures.addAll(TestFailure.read(in));
    }
}
