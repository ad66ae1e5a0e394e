package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What some tests' run has used and changed, for reuse. */
public final class Touches {
    /** How a run came upon something outside the marked code. */
    public enum Way {
        OPENED,
        /** A class file, for its declarations. */
        SCANNED,
        PROBED,
        LISTED,
        WRITTEN,
        VARIABLE,
        REFLECTED,
        /** One word of the command of another process. */
        STARTED
    }

    /** The parts that were marked, in ascending order, and how often. */
    public int[] parts = {};

    public int[] counts = {};

    /** For each static initialiser that ran, its own part and then those that it led to. */
    public final List<int[]> initialisers = new ArrayList<>();

    /** Absolute paths, URLs and names. */
    public final Map<Way, List<String>> others = new EnumMap<>(Way.class);

    void write(DataOutput out) throws IOException {
        Streams.write(out, parts);
        Streams.write(out, counts);
        out.writeInt(initialisers.size());
        for (int[] initialiser : initialisers) {
            Streams.write(out, initialiser);
        }
        for (Way way : Way.values()) {
            Streams.write(out, others.getOrDefault(way, List.of()));
        }
    }

    static Touches read(DataInput in) throws IOException {
        Touches touches = new Touches();
        touches.parts = Streams.readInts(in);
        touches.counts = Streams.readInts(in);
        for (int left = in.readInt(); left > 0; left--) {
            touches.initialisers.add(Streams.readInts(in));
        }
        for (Way way : Way.values()) {
            List<String> items = Streams.readStrings(in);
            if (!items.isEmpty()) {
                touches.others.put(way, items);
            }
        }
        return touches;
    }
}
