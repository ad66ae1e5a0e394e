package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.profile.Fork;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;

/** Finds the scopes for the tests that PIT assigns to a mutant. All threads share it. */
final class CoveringTests {
    private final Map<String, Scope> byName = new HashMap<>();
    private final Predicate<Scope> sharesState;

    /** {@code sharesState} tells of a test whether others of its class may check what it has left. */
    CoveringTests(List<Fork> forks, Predicate<Scope> sharesState) {
        this.sharesState = sharesState;
        for (Fork fork : forks) {
            fork.traces.values().forEach(trace -> byName.put(trace.name, Scope.of(fork, trace)));
        }
    }

    /** {@code lastKills} has, by name, when a test last killed a neighbour. It is likely to kill this one too. */
    TestQueue of(Task task, Map<String, Integer> lastKills, TestReliability reliability) {
        List<Scope> scopes = task.mutant.getTestsInOrder().stream()
                .map(TestInfo::getName)
                .sorted(Comparator.comparing(
                        name -> name.equals(task.formerKiller) ? Integer.MIN_VALUE : -lastKills.getOrDefault(name, 0)))
                .map(byName::get)
                .collect(Collectors.toList());
        return new TestQueue(scopes, sharesState, reliability);
    }
}
