package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.worker.profile.Fork;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.pitest.mutationtest.config.ReportOptions;

/** How long tests may take, measured against their own runs on unmutated code. */
final class Limits {
    /** A mutant is a runaway after this multiple of the unmutated steps, and the grace time on top. */
    private static final long STEP_FACTOR = 1000;

    private static final long GROUP_STEP_FACTOR = 10;
    private static final long MIN_STEPS = 100_000;

    /** The grace time as a part of PIT's {@code timeoutConstant}, so that raising that constant raises it too. */
    private static final int GRACE_DIVISOR = 15;

    /** A first attempt that hangs is cut short, since only the second one counts. */
    private static final int GLANCE_DIVISOR = 3;

    private static final long UNMUTATED_SLACK_MILLIS = 20_000;

    private final double factor;
    private final long constant;
    private final AtomicLong slowestPassMillis = new AtomicLong();

    Limits(ReportOptions pit) {
        factor = pit.getTimeoutFactor();
        constant = pit.getTimeoutConstant();
    }

    void notePass(long nanos) {
        slowestPassMillis.accumulateAndGet(TimeUnit.NANOSECONDS.toMillis(nanos), Math::max);
    }

    /** For unmutated code, which may have to start a framework first. */
    long unmutatedMillis(Fork fork) {
        return 3 * fork.millis + constant + UNMUTATED_SLACK_MILLIS;
    }

    /** For a first run in a used minion, where a leftover may block it. If this is too short, a new minion gets more. */
    long firstRunMillis(Scope scope) {
        long expected = Math.max(scope.profileMillis(), slowestPassMillis.get());
        return Math.min(unmutatedMillis(scope.fork), 3 * expected + constant + UNMUTATED_SLACK_MILLIS);
    }

    /**
     * For tests that have not run in their place before: all that their fork took, or their {@code pass} in a like place if there
     * is one and it took longer. Twice that, since a JVM warms up unevenly.
     */
    static Result ofNewPlace(Fork fork, Result pass) {
        long nanos = Math.max(TimeUnit.MILLISECONDS.toNanos(fork.millis), pass == null ? 0 : pass.nanos);
        return new Result(Result.Kind.PASSED, fork.steps, 2 * nanos);
    }

    long steps(long unmutatedSteps) {
        return unmutatedSteps >= StepCounter.LONG_STEPS ? Long.MAX_VALUE : unmutatedSteps * STEP_FACTOR + MIN_STEPS;
    }

    /** A group only screens, so stopping it too soon costs little. Stopping it too late costs its JVM. */
    long groupSteps(Scope group) {
        return group.traces.stream().mapToLong(it -> it.steps).sum() * GROUP_STEP_FACTOR + MIN_STEPS;
    }

    /** It includes the time in the profile, since a mutant may redo work that later runs take from a cache. */
    long graceNanos(long profileMillis, boolean counts) {
        long millis = Math.round(profileMillis * factor) + constant / GRACE_DIVISOR;
        return counts ? TimeUnit.MILLISECONDS.toNanos(millis) : 0;
    }

    /** PIT's formula. */
    long millis(long profileMillis, long unmutatedNanos, boolean counts) {
        long normal = Math.max(profileMillis, TimeUnit.NANOSECONDS.toMillis(unmutatedNanos));
        return Math.round(normal * factor) + (counts ? constant : constant / GLANCE_DIVISOR);
    }
}
