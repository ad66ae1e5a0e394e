package dev.mutcrap.worker.record;

import java.util.List;

/** What a stored run needs beside its methods and their results. */
public final class Summary {
    public static final Summary NOTHING_TO_RUN = new Summary(null, List.of());

    /** How many tests ran; null if there was no reason to look for any. */
    public final Integer tests;

    public final List<String> missedThresholds;

    Summary(Integer tests, List<String> missedThresholds) {
        this.tests = tests;
        this.missedThresholds = missedThresholds;
    }
}
