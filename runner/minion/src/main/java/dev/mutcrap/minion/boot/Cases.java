package dev.mutcrap.minion.boot;

/** Lets a trial end a parameterized test early, for which the JUnit Platform has no call. */
public final class Cases {
    /** While it is set, no further case starts. */
    public static volatile boolean areSkipped;

    private Cases() {}
}
