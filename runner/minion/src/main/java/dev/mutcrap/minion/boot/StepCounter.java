package dev.mutcrap.minion.boot;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Stops a test that takes too many steps. It lies on the boot class path, so that every class loader sees it. Threads race on
 * the counter, which can only lose steps and so delay a stop.
 */
public final class StepCounter {
    /** A test without a limit is not counted beyond this. A mutant's would be so high that the clock always comes first. */
    public static final long LONG_STEPS = 50_000_000;

    private static final int STEPS_BETWEEN_CHECKS = 1 << 12;

    /** A test that holds on to so much more memory is stopped after this part of its steps already. */
    private static final long HOARD_BYTES = 128 << 20;

    private static final int HOARD_FACTOR = 10;
    private static final int HOARD_STEP_DIVISOR = 100;
    private static final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    /** Fetched now: near a stack overflow, the classes behind it would fail to initialise, for good. */
    private static final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();

    /** Those for objects that have lasted. */
    private static final List<MemoryPoolMXBean> oldPools = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .collect(Collectors.toList());

    private static final Map<Thread, Long> timeAtStepLimit = new HashMap<>();

    private static int untilCheck = STEPS_BETWEEN_CHECKS;
    private static long steps;
    private static long stepLimit = Long.MAX_VALUE;
    private static long graceNanos;
    private static boolean stopped;
    private static long heldAtBegin = held();

    /** The most that a run without a mutant has added to the memory held. */
    private static long usualGrowth;

    private StepCounter() {}

    /** Called on entry to each method, and before each jump backwards. */
    @Inlined
    public static void step() {
        if (Counting.isOn() && --untilCheck < 0) {
            check();
        }
    }

    /** Starts a test. It is stopped once it has passed {@code stepLimit} and a thread has then computed for the grace time. */
    public static synchronized void begin(long stepLimit, long graceNanos) {
        long held = held();
        if (StepCounter.stepLimit == Long.MAX_VALUE && ActiveMutant.number == 0) {
            usualGrowth = Math.max(usualGrowth, held - heldAtBegin);
        }
        heldAtBegin = held;
        StepCounter.stepLimit = stepLimit;
        StepCounter.graceNanos = graceNanos;
        timeAtStepLimit.clear();
        stopped = false;
        steps = 0;
        Values.areNoted = true;
        Counting.set(true);
        untilCheck = STEPS_BETWEEN_CHECKS;
    }

    /** Frees what the test has piled up if that is much, and tells whether it was. The collector would grow the heap around it. */
    public static synchronized boolean freeHoard() {
        boolean isMuch = seemsToHoard();
        if (isMuch) {
            System.gc();
        }
        return isMuch;
    }

    public static synchronized long steps() {
        return steps + STEPS_BETWEEN_CHECKS - untilCheck;
    }

    public static synchronized boolean wasStopped() {
        return stopped;
    }

    private static synchronized void check() {
        steps += STEPS_BETWEEN_CHECKS;
        Values.areNoted = steps <= Values.MAX_STEPS;
        Counting.set(steps < LONG_STEPS || stepLimit < Long.MAX_VALUE);
        stopped =
                stopped || (steps > stepLimit && isPastGrace()) || (steps > stepLimit / HOARD_STEP_DIVISOR && hoards());
        // Once stopped, every step throws, in case the code under test catches the error and goes on.
        untilCheck = stopped ? 0 : STEPS_BETWEEN_CHECKS;
        if (stopped) {
            throw new Runaway();
        }
    }

    private static boolean isPastGrace() {
        // Processor time, unlike the clock, does not depend on the machine's load. Virtual threads have none.
        long processor = threads.isCurrentThreadCpuTimeSupported() ? threads.getCurrentThreadCpuTime() : -1;
        long now = processor >= 0 ? processor + collectorNanos() : System.nanoTime();
        Long since = timeAtStepLimit.putIfAbsent(Thread.currentThread(), now);
        return now - (since == null ? now : since) >= graceNanos;
    }

    private static boolean hoards() {
        // Garbage does not count.
        return freeHoard() && seemsToHoard();
    }

    private static boolean seemsToHoard() {
        long held = held();
        // A collection may have freed what earlier tests left.
        heldAtBegin = Math.min(heldAtBegin, held);
        return held - heldAtBegin > HOARD_BYTES + HOARD_FACTOR * usualGrowth;
    }

    private static long held() {
        long bytes = 0;
        for (MemoryPoolMXBean pool : oldPools) {
            bytes += pool.getUsage().getUsed();
        }
        return bytes;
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
