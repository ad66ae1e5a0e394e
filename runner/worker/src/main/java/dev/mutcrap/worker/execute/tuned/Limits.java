package dev.mutcrap.worker.execute.tuned;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.pitest.mutationtest.config.ReportOptions;

/** How long a test may take, measured against its own run on unmutated code in the same minion. */
final class Limits {
    /** A mutant is a runaway after this multiple of the unmutated steps, and the grace time on top. */
    private static final long STEP_FACTOR = 1000;

    private static final long MIN_STEPS = 100_000;

    /** The grace time as a part of PIT's {@code timeoutConstant}, so that raising that constant raises it too. */
    private static final int GRACE_DIVISOR = 5;

    /** A first attempt that hangs is cut short, since only the second one counts. */
    private static final int GLANCE_DIVISOR = 3;

    private static final long UNMUTATED_SLACK_MILLIS = 20_000;

    private final double factor;
    private final long constant;
    private final AtomicLong slowestPassMillis = new AtomicLong();

    /** The time that a test may take on unmutated code. It may have to start a framework first. */
    final long unmutatedMillis;

    Limits(ReportOptions pit, long coverageMillis) {
        factor = pit.getTimeoutFactor();
        constant = pit.getTimeoutConstant();
        unmutatedMillis = 3 * coverageMillis + constant + UNMUTATED_SLACK_MILLIS;
    }

    void notePass(long nanos) {
        slowestPassMillis.accumulateAndGet(TimeUnit.NANOSECONDS.toMillis(nanos), Math::max);
    }

    /** For a test's first run in a used minion, where a leftover may block it. If this is too short, a new minion gets more. */
    long firstRunMillis(long coverageMillis) {
        long expected = Math.max(coverageMillis, slowestPassMillis.get());
        return Math.min(unmutatedMillis, 3 * expected + constant + UNMUTATED_SLACK_MILLIS);
    }

    long steps(long unmutatedSteps) {
        return unmutatedSteps * STEP_FACTOR + MIN_STEPS;
    }

    /** It includes the time of the coverage run, since a mutant may redo work that later runs take from a cache. */
    long graceNanos(long coverageMillis, boolean counts) {
        long millis = Math.round(coverageMillis * factor) + constant / GRACE_DIVISOR;
        return counts ? TimeUnit.MILLISECONDS.toNanos(millis) : 0;
    }

    /** PIT's formula. */
    long millis(long coverageMillis, long unmutatedNanos, boolean counts) {
        long normal = Math.max(coverageMillis, TimeUnit.NANOSECONDS.toMillis(unmutatedNanos));
        return Math.round(normal * factor) + (counts ? constant : constant / GLANCE_DIVISOR);
    }
}
