package dev.mutcrap.minion.boot;

/**
 * How often each block of the project's code has been entered, and how often state that outlives a test has been changed. It lies
 * on the boot class path, so that every class loader sees it. Threads race on it, and may lose a count.
 */
public final class Hits {
    /** The first probes count changes: to the static state of the project's classes, and to that of the JDK's. */
    public static final int STATIC_CHANGES = 0;

    public static final int JDK_CHANGES = 1;
    public static final int FIRST_BLOCK = 2;

    /** By the probe's number. Both are set before any class with probes is loaded. */
    public static int[] counts = new int[FIRST_BLOCK];

    /** The part of them that a static initialiser caused. */
    public static int[] inInitialisers = new int[FIRST_BLOCK];

    /** How many static initialisers are running. One that throws leaves it too high, until the next test. */
    public static int initialisers;

    private Hits() {}

    public static void prepare(int probes) {
        counts = new int[probes];
        inInitialisers = new int[probes];
    }

    public static void hit(int probe) {
        counts[probe]++;
        if (initialisers > 0) {
            inInitialisers[probe]++;
        }
    }

    public static void change(int probe) {
        if (initialisers <= 0) {
            counts[probe]++;
        }
    }

    public static void beginInitialiser() {
        initialisers++;
    }

    public static void endInitialiser() {
        initialisers = Math.max(0, initialisers - 1);
    }
}
