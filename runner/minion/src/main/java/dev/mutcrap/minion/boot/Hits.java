package dev.mutcrap.minion.boot;

/** How often each block of the project's code has been entered. It lies on the boot class path, so that every class loader sees it. */
public final class Hits {
    /** By the number of the block's probe. Set before any class with probes is loaded. Threads race on it, and may lose a count. */
    public static int[] counts = new int[0];

    private Hits() {}

    public static void hit(int probe) {
        counts[probe]++;
    }
}
