package dev.mutcrap.minion.boot;

/**
 * How often each block of the project's code has been entered, and how often state that outlives a test has been changed. It lies
 * on the boot class path, so that every class loader sees it. Threads race on it, and may lose a count.
 */
@SuppressWarnings("MutablePublicArray")
public final class Hits {
    /** The first probes count changes: to the static state of the project's classes, and to that of the JDK's. */
    public static final int STATIC_CHANGES = 0;

    public static final int JDK_CHANGES = 1;
    public static final int FIRST_BLOCK = 2;

    /** By the probe's number. It is final so that a compiled probe is one instruction. */
    public static final int[] counts = new int[Size.probes];

    /** The part of them that a static initialiser caused. */
    public static final int[] inInitialisers = new int[Size.probes];

    /** How many static initialisers are running. One that throws leaves it too high, until the next test. */
    public static int initialisers;

    private Hits() {}

    /** To be set before any use of the class around it. */
    public static final class Size {
        static int probes = 64;

        private Size() {}

        public static void set(int probes) {
            Size.probes = probes;
        }
    }

    @Inlined
    public static void hit(int probe) {
        counts[probe]++;
        if (initialisers > 0) {
            inInitialisers[probe]++;
        }
    }

    /** A new class loader undoes what an initialiser does to the project's classes, but not what it does to the JDK's. */
    public static void change(int probe) {
        if (initialisers <= 0 || probe == JDK_CHANGES) {
            hit(probe);
        }
    }

    public static void beginInitialiser() {
        initialisers++;
    }

    public static void endInitialiser() {
        initialisers = Math.max(0, initialisers - 1);
    }
}
