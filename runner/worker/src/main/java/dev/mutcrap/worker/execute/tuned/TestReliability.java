package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.shim.bridge.Messages.Standing;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the runs of one phase have shown of the tests themselves. All threads share it. */
final class TestReliability {
    /** Whether several minions run at once. Whatever looks doubtful is then put off until one runs alone. */
    final boolean crowded;

    private final Remarks remarks;

    /** Classes that failed without a mutant's doing while other minions ran. The empty name stands for whole forks. */
    private final Set<String> suspects = ConcurrentHashMap.newKeySet();

    private final Set<String> doubted = ConcurrentHashMap.newKeySet();

    /** For each scope that has been steady, whether its class was in doubt then. */
    private final Map<Scope, Boolean> steady = new ConcurrentHashMap<>();

    private final Set<List<Object>> healed = ConcurrentHashMap.newKeySet();
    private final Set<Scope> unusable = ConcurrentHashMap.newKeySet();
    private final Set<List<Object>> unusableKinds = ConcurrentHashMap.newKeySet();
    private final Set<TestTrace> flaky = ConcurrentHashMap.newKeySet();
    private final AtomicInteger news = new AtomicInteger();

    TestReliability(boolean crowded, Remarks remarks) {
        this.crowded = crowded;
        this.remarks = remarks;
    }

    /** For the phase after this crowded one. A collision is gone there, but a flaky test would look the same. */
    TestReliability alone() {
        TestReliability alone = new TestReliability(false, remarks);
        alone.doubted.addAll(suspects);
        return alone;
    }

    Standing standing(Scope scope) {
        if (!scope.isGroup() && scope.traces.stream().allMatch(flaky::contains)) {
            return Standing.FLAKY;
        }
        boolean inDoubt = doubted.contains(scope.testClass);
        if (Objects.equals(steady.get(scope), inDoubt)) {
            return inDoubt ? Standing.STEADY_AFTER_DOUBT : Standing.STEADY;
        }
        return inDoubt ? Standing.DOUBTED : Standing.UNTRIED;
    }

    void noteSteady(Scope scope) {
        steady.put(scope, doubted.contains(scope.testClass));
    }

    /** Notes that it has given two answers to one question. Its class's kills then need more proof, the earlier ones too. */
    void doubt(Scope scope) {
        doubted.add(scope.testClass);
    }

    boolean doubts(Scope scope) {
        return doubted.contains(scope.testClass);
    }

    /** The tests whose failures say nothing in a run of this scope: those that were red in the profile, and flaky ones. */
    Predicate<TestId> ignoredIn(Scope scope) {
        boolean itself = standing(scope) == Standing.FLAKY;
        return id -> {
            TestTrace trace = scope.fork.traces.get(id);
            return trace != null && (!trace.failures.isEmpty() || (!itself && flaky.contains(trace)));
        };
    }

    void suspect(Scope scope, Result failure) {
        if (crowded && suspects.add(scope.testClass)) {
            remarks.ranAlone(scope, failure);
        }
    }

    boolean mayRun(Scope scope) {
        return scope.isGroup() || !suspects.contains(scope.testClass);
    }

    /** Notes a failure on unmutated code that went away by itself, and returns whether it was the first of its kind. */
    boolean healedOnce(Scope scope) {
        return healed.add(scope.kind());
    }

    /** Notes that it does not pass without a mutant. That then goes for all single tests of its class. */
    void giveUp(Scope scope, Result failure) {
        if (unusableKinds.add(scope.kind())) {
            unusable.add(scope);
            remarks.dependsOnOthers(scope, failure);
        }
        if (scope.place == Scope.Place.NEW_LOADER) {
            // Trying all tests there would take long, and most likely end alike.
            unusableKinds.add(Scope.ofFork(scope.fork, scope.place).kind());
        }
    }

    boolean isUnusable(Scope scope) {
        return unusableKinds.contains(scope.kind());
    }

    /** Notes the tests of a failure as flaky, after which the others get a new chance. False if it names no new one. */
    boolean noteFlaky(Scope scope, Result failure) {
        List<TestTrace> tests = scope.failedIn(failure)
                .filter(trace -> !trace.id.testClass.isEmpty())
                // With a class's set-up, all its tests fail.
                .flatMap(trace -> trace.isTest() ? Stream.of(trace) : scope.fork.tracesOf(trace.id.testClass).stream())
                .collect(Collectors.toList());
        if (!flaky.addAll(tests)) {
            return false;
        }
        noteNews();
        remarks.flaky(failure);
        Set<String> classes = tests.stream().map(it -> it.id.testClass).collect(Collectors.toSet());
        unusable.stream()
                .filter(it -> it.testClass.isEmpty() || classes.contains(it.testClass))
                .map(Scope::kind)
                .forEach(kind -> {
                    unusableKinds.remove(kind);
                    healed.remove(kind);
                });
        return true;
    }

    /** Notes that a series which failed without the mutant may now end otherwise. It happens a limited number of times. */
    void noteNews() {
        news.incrementAndGet();
    }

    int news() {
        return news.get();
    }

    /** It grows whenever a failure that stood may no longer do so. */
    int misgivings() {
        return doubted.size() + suspects.size() + flaky.size();
    }

    /** Whether the failures that stood earlier still do. */
    boolean trusts(Finding finding) {
        return finding.failures.stream().allMatch(this::trusts)
                && finding.trustedClasses.stream().noneMatch(it -> doubted.contains(it) || suspects.contains(it));
    }

    private boolean trusts(Finding.Failed failed) {
        Scope scope = failed.scope;
        return mayRun(scope)
                && !isUnusable(scope)
                && (failed.despiteDoubt || !doubts(scope))
                && scope.failedIn(failed.result).noneMatch(flaky::contains);
    }
}
