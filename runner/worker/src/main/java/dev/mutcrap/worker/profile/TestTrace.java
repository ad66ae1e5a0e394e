package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestFailure;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.jvm.ValueProbe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What one test did in the profile; or a class, or a whole fork, outside its tests. */
public final class TestTrace {
    public final TestId id;

    /** For PIT's reports, and unique among all suites. */
    public final String name;

    public long nanos;
    public long steps;

    /** What it takes once classes are loaded and frameworks started. Known when {@link #runsCodeOnce} is. */
    public long warmNanos;

    public final Set<String> writtenFiles = new TreeSet<>();
    public final List<TestFailure> failures = new ArrayList<>();

    /** The probes that it hit, in ascending order, and how often. */
    int[] probes = {};

    private int[] hits = {};

    /** As {@link Samples#take} gives them, for one stretch after the other. */
    long[] samples = {};

    private final Map<Integer, Integer> inInitialisers = new HashMap<>();

    /** Whether it ran code that it does not run a second time in the same JVM, other than for a static initialiser. */
    public volatile boolean runsCodeOnce;

    /** The probes that it missed in a second run, if that passed whole. In ascending order. */
    volatile int[] onlyAtFirst = {};

    /** The entries of the build's test report: a class's name and a test's, in turns. */
    final List<String> ran = new ArrayList<>();

    /** Those of its stretches, and of those of its second run. None for a trace from the cache. */
    final List<Touches> touches = new ArrayList<>();

    List<Touches> touchesAgain = List.of();

    /** Whether its second run was stopped early, and so says nothing of how often code runs. */
    boolean cutOff;

    public TestTrace(TestId id, String name) {
        this.id = id;
        this.name = name;
    }

    /** A class's own code runs in many stretches. */
    public void add(Stretch stretch) {
        nanos += stretch.nanos;
        warmNanos = nanos;
        steps += stretch.steps;
        cutOff |= stretch.cutOff;
        writtenFiles.addAll(stretch.writtenFiles);
        failures.addAll(stretch.failures);
        ran.addAll(stretch.ran);
        touches.add(stretch.touches);
        if (stretch.samples.length > 0) {
            samples = LongStream.concat(LongStream.of(samples), LongStream.of(stretch.samples))
                    .toArray();
        }
        for (int at = 0; at < stretch.inInitialisers.length; at += 2) {
            inInitialisers.merge(stretch.inInitialisers[at], stretch.inInitialisers[at + 1], Integer::sum);
        }
        addHits(stretch.probes, stretch.hits);
    }

    private void addHits(int[] more, int[] moreHits) {
        if (probes.length == 0) {
            probes = more;
            hits = moreHits;
        } else if (more.length > 0) {
            int[] all = IntStream.concat(IntStream.of(probes), IntStream.of(more))
                    .sorted()
                    .distinct()
                    .toArray();
            hits = IntStream.of(all)
                    .map(probe -> at(probes, hits, probe) + at(more, moreHits, probe))
                    .toArray();
            probes = all;
        }
    }

    private static int at(int[] probes, int[] hits, int probe) {
        int position = Arrays.binarySearch(probes, probe);
        return position < 0 ? 0 : hits[position];
    }

    public long hits(int probe) {
        return Integer.toUnsignedLong(at(probes, hits, probe));
    }

    /** If not, it may have met values that no probe has noted. */
    public boolean hasAllValues() {
        return steps <= Values.MAX_STEPS;
    }

    /** The part of its {@link #hits} that static initialisers led to. */
    public long initialiserHits(int probe) {
        return Integer.toUnsignedLong(inInitialisers.getOrDefault(probe, 0));
    }

    /** The operands that an instruction had, for two of its turns at most. */
    List<List<String>> samplesOf(ValueProbe probe) {
        return IntStream.iterate(0, at -> at < samples.length, at -> at + Samples.WIDTH)
                .filter(at -> samples[at] == probe.first)
                .limit(2)
                .mapToObj(at -> probe.read(samples[at + 1], samples[at + 2]))
                .collect(Collectors.toList());
    }

    /** Takes in what another trace has run. */
    void addCodeOf(TestTrace other) {
        addHits(other.probes, other.hits);
        touches.addAll(other.touches);
    }

    /**
     * Takes its second run in the same JVM, which is null if there was none. If that was cut off, what {@code all} second
     * runs have run stands in for it.
     */
    void compareWith(TestTrace again, TestTrace all, Probes numbers) {
        if (again == null) {
            runsCodeOnce = true;
            return;
        }
        cutOff = again.cutOff;
        TestTrace repeated = cutOff ? all : again;
        touchesAgain = repeated.touches;
        int[] missed = IntStream.of(probes)
                .filter(probe -> repeated.hits(probe) == 0 && numbers.mattersIfOnce(probe))
                .toArray();
        runsCodeOnce = IntStream.of(missed).anyMatch(probe -> initialiserHits(probe) < hits(probe));
        if (!cutOff && again.failures.isEmpty()) {
            onlyAtFirst = missed;
        }
        warmNanos = cutOff ? nanos : Math.min(nanos, again.nanos);
        // A test whose inputs vary may have met other values this time.
        int[] values = IntStream.of(again.probes)
                .filter(probe -> numbers.isOfValue(probe) && hits(probe) == 0)
                .toArray();
        addHits(values, IntStream.of(values).map(probe -> 1).toArray());
    }

    /** Whether it hits the probe for an initialiser, or hits it and {@link #runsCodeOnce}. */
    public boolean mayHitOnce(int probe) {
        return initialiserHits(probe) > 0 || (runsCodeOnce && hits(probe) > 0);
    }

    public boolean hitsOnlyAtFirst(int probe) {
        return Arrays.binarySearch(onlyAtFirst, probe) >= 0;
    }

    /** Whether it can be run by itself. */
    public boolean isTest() {
        return !id.test.isEmpty();
    }
}
