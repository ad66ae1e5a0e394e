package dev.mutcrap.minion.boot;

import java.util.Arrays;

/** The first two pairs of numbers that each instruction has met in the present test. It lies on the boot class path. */
public final class Samples {
    /** What {@link #take} gives for each pair: the probe, and the bits of both operands. */
    public static final int WIDTH = 3;

    /** For one instruction, so many tests of a class give samples of each sort. That bounds what many cases of one test cost. */
    private static final int TESTS = 16;

    /** By the probe's number. An entry is replaced and never changed, so threads that race cannot mix two pairs. */
    private static long[][] pairs = {};

    /** By twice that number: how many tests have given samples that did not hit the probe; and next to it, that did. */
    private static byte[] given = {};

    private Samples() {}

    /** Called before any class with probes is loaded. */
    public static void prepare(int probes) {
        pairs = new long[probes][];
        given = new byte[2 * probes];
    }

    public static void beginTestClass() {
        Arrays.fill(given, (byte) 0);
    }

    /** To be called before the probe is noted. Operands that {@code hit} it replace those that do not. */
    static void offer(int probe, boolean hit, long left, long right) {
        boolean hitBefore = Hits.counts[probe] != 0;
        long[] known = pairs[probe];
        if (hit == hitBefore ? known == null : hit) {
            pairs[probe] = new long[] {left, right};
        } else if (hit == hitBefore && known.length == 2 && (known[0] != left || known[1] != right)) {
            pairs[probe] = new long[] {known[0], known[1], left, right};
        }
    }

    /** Ends a test, before its hits are cleared. The probes ascend. */
    public static long[] take() {
        long[] all = new long[16 * WIDTH];
        int size = 0;
        for (int probe = 0; probe < pairs.length; probe++) {
            long[] known = pairs[probe];
            if (known == null) {
                continue;
            }
            pairs[probe] = null;
            int sort = 2 * probe + (Hits.counts[probe] == 0 ? 0 : 1);
            if (given[sort] < TESTS) {
                given[sort]++;
                all = size + 2 * WIDTH > all.length ? Arrays.copyOf(all, 2 * all.length) : all;
                for (int at = 0; at < known.length; at += 2) {
                    all[size++] = probe;
                    all[size++] = known[at];
                    all[size++] = known[at + 1];
                }
            }
        }
        return Arrays.copyOf(all, size);
    }
}
