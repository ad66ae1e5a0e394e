package dev.mutcrap.minion.boot;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stops a test that takes too many steps. It lies on the boot class path, so that every class loader sees it. Threads race on
 * the counter, which can only lose steps and so delay a stop.
 */
public final class StepCounter {
    private static final int STEPS_BETWEEN_CHECKS = 1 << 12;
    private static final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    /** Fetched now: near a stack overflow, the classes behind it would fail to initialise, for good. */
    private static final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();

    private static final Map<Thread, Long> timeAtStepLimit = new HashMap<>();

    private static int untilCheck = STEPS_BETWEEN_CHECKS;
    private static long steps;
    private static long stepLimit = Long.MAX_VALUE;
    private static long graceNanos;
    private static boolean stopped;

    private StepCounter() {}

    /** Called on entry to each method, and before each jump backwards. */
    public static void step() {
        if (--untilCheck < 0) {
            check();
        }
    }

    /** Starts a test. It is stopped once it has passed {@code stepLimit} and a thread has then computed for the grace time. */
    public static synchronized void begin(long stepLimit, long graceNanos) {
        StepCounter.stepLimit = stepLimit;
        StepCounter.graceNanos = graceNanos;
        timeAtStepLimit.clear();
        stopped = false;
        steps = 0;
        untilCheck = STEPS_BETWEEN_CHECKS;
    }

    public static synchronized long steps() {
        return steps + STEPS_BETWEEN_CHECKS - untilCheck;
    }

    public static synchronized boolean wasStopped() {
        return stopped;
    }

    private static synchronized void check() {
        steps += STEPS_BETWEEN_CHECKS;
        if (!stopped && steps > stepLimit) {
            // Processor time, unlike the clock, does not depend on the machine's load. Virtual threads have none.
            long processor = threads.isCurrentThreadCpuTimeSupported() ? threads.getCurrentThreadCpuTime() : -1;
            long now = processor >= 0 ? processor + collectorNanos() : System.nanoTime();
            Long since = timeAtStepLimit.putIfAbsent(Thread.currentThread(), now);
            stopped = now - (since == null ? now : since) >= graceNanos;
        }
        // Once stopped, every step throws, in case the code under test catches the error and goes on.
        untilCheck = stopped ? 0 : STEPS_BETWEEN_CHECKS;
        if (stopped) {
            throw new Runaway();
        }
    }

    /** A runaway that fills the heap spends most of its time here. */
    private static long collectorNanos() {
        long millis = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            millis += Math.max(0, collector.getCollectionTime());
        }
        return millis * 1_000_000;
    }

    /** Unwinds a test that will not end. */
    public static final class Runaway extends Error {
        private static final long serialVersionUID = 1L;

        Runaway() {
            super("mutcrap stopped a runaway mutant");
        }
    }
}
