package dev.mutcrap.worker;

import dev.mutcrap.minion.boot.Hits;
import java.util.Arrays;

/** Reaches the {@link Hits} that a test's class loader has defined for itself. */
public final class OwnCounters {
    private OwnCounters() {}

    /** The first call for a loader sets their number, and must come before any code with probes runs. */
    public static int[] cleared(ClassLoader loader, int probes) throws ReflectiveOperationException {
        loader.loadClass(Hits.Size.class.getName()).getMethod("set", int.class).invoke(null, probes);
        int[] counts = (int[])
                loader.loadClass(Hits.class.getName()).getField("counts").get(null);
        Arrays.fill(counts, 0);
        return counts;
    }
}
