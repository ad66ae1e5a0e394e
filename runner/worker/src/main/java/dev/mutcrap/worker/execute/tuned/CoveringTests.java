package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the scopes for the tests that PIT assigns to a mutant. All threads share it. */
final class CoveringTests {
    private static final long QUICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** Of the slowest fork. */
    final long profileMillis;

    private final Map<String, TestTrace> traces = new HashMap<>();
    private final Map<String, Scope> byName = new HashMap<>();
    private final Predicate<Scope> sharesState;

    /** {@code sharesState} tells of a test whether others of its class may check what it has left. */
    CoveringTests(List<Fork> forks, Predicate<Scope> sharesState) {
        this.sharesState = sharesState;
        this.profileMillis = forks.stream().mapToLong(it -> it.millis).max().orElse(0);
        for (Fork fork : forks) {
            fork.traces.values().forEach(trace -> traces.put(trace.name, trace));
            fork.traces.values().forEach(trace -> byName.put(trace.name, Scope.of(fork, trace)));
        }
    }

    /** Those in which it may compute another value. In the others, the profile has shown what it does. */
    Stream<TestTrace> affectedBy(Task task) {
        OptionalInt probe = task.valueProbe;
        return task.mutant.getTestsInOrder().stream()
                .map(test -> traces.get(test.getName()))
                .filter(trace -> probe.isEmpty() || !trace.hasAllValues() || trace.hits(probe.getAsInt()) > 0);
    }

    /** {@code lastKills} has, by name, when a test last killed a neighbour. It is likely to kill this one too. */
    TestQueue of(Task task, Map<String, Integer> lastKills, TestReliability reliability) {
        List<Scope> scopes = affectedBy(task)
                .sorted(Comparator.<TestTrace, Boolean>comparing(test -> !test.name.equals(task.formerKiller))
                        .thenComparingInt(CoveringTests::slowness)
                        .thenComparingInt(test -> -lastKills.getOrDefault(test.name, 0)))
                .map(test -> byName.get(test.name))
                .collect(Collectors.toList());
        return new TestQueue(scopes, sharesState, task.sparing, reliability);
    }

    /** A kill takes several runs to confirm, so a test that is ten times as slow waits for all the quicker ones. */
    private static int slowness(TestTrace test) {
        return (int) Math.log10(Math.max(1, test.warmNanos / (double) QUICK_NANOS));
    }
}
