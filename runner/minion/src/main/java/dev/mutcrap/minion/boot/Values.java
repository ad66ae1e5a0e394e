package dev.mutcrap.minion.boot;

/**
 * Notes where the profile meets a value for which a mutant would compute another. Each method takes the operands of one
 * instruction and the first of its probes. It lies on the boot class path, so that every class loader sees it.
 */
public final class Values {
    private Values() {}

    /** Only then does the boundary of a comparison matter. */
    public static void equal(int left, int right, int probe) {
        note(left == right, probe);
    }

    public static void zero(int value, int probe) {
        note(value == 0, probe);
    }

    /** Only then does adding differ from subtracting. */
    public static void notZero(int value, int probe) {
        note(value != 0, probe);
    }

    public static void notZero(long value, int probe) {
        note(value != 0, probe);
    }

    /** It has two probes: for a result other than 0 or false, and for one other than true. */
    public static void result(int value, int probe) {
        note(value != 0, probe);
        note(value != 1, probe + 1);
    }

    public static void notNull(Object value, int probe) {
        note(value != null, probe);
    }

    private static void note(boolean differs, int probe) {
        if (differs) {
            Hits.counts[probe] = 1;
        }
    }
}
