package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.shim.bridge.Messages.Standing;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The scopes that one mutant must face, the cheapest way to a kill first. JUnit spends more time on finding a quick test than
 * on running it, so after the likeliest killer the rest come in growing groups. Then come the classes that must run whole.
 */
final class TestQueue implements Iterator<Scope> {
    private static final int FIRST_GROUP = 8;
    private static final int GROWTH = 4;

    /** A group runs on after a failure, so it must be quick. */
    private static final long GROUP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final TestReliability reliability;
    private final Set<Scope> singles = new LinkedHashSet<>();
    private final Set<Scope> wholes = new LinkedHashSet<>();
    private int groupSize = 1;

    /** Takes what covers the mutant, in the order in which it should be tried. */
    TestQueue(List<Scope> covering, Predicate<Scope> sharesState, Sparing sparing, TestReliability reliability) {
        this.reliability = reliability;
        List<Scope> wider = new ArrayList<>();
        for (Scope scope : covering) {
            (scope.width == Scope.Width.TESTS ? singles : wider).add(scope);
        }
        singles.stream().filter(sharesState).map(TestQueue::classOf).distinct().forEach(wider::add);
        wider.stream()
                .sorted(Comparator.<Scope, Scope.Width>comparing(it -> it.width)
                        .thenComparingLong(Scope::profileMillis))
                .forEach(wholes::add);
        Predicate<Scope> hasPassed = scope -> scope.traces.stream().allMatch(sparing::hasPassed);
        singles.removeIf(hasPassed);
        wholes.removeIf(hasPassed.and(scope ->
                scope.width == Scope.Width.CLASS && !scope.traces.stream().allMatch(TestTrace::isTest)));
    }

    private static Scope classOf(Scope test) {
        return Scope.ofClass(test.fork, test.testClass, test.place);
    }

    @Override
    public boolean hasNext() {
        return !singles.isEmpty() || !wholes.isEmpty();
    }

    @Override
    public Scope next() {
        if (singles.isEmpty()) {
            Scope whole = wholes.iterator().next();
            wholes.remove(whole);
            return whole;
        }
        List<Scope> group = nextGroup();
        group.forEach(singles::remove);
        if (groupSize == FIRST_GROUP) {
            // It will likely survive, and so these will run with their classes. There, a flaky one's failure is
            // ignored.
            singles.removeIf(test -> wholes.contains(classOf(test)) && isPlain(test));
        }
        groupSize = groupSize == 1 ? FIRST_GROUP : Math.min(groupSize * GROWTH, 1 << 20);
        return Scope.ofTests(
                group.get(0).fork,
                group.stream().flatMap(it -> it.traces.stream()).collect(Collectors.toList()));
    }

    private List<Scope> nextGroup() {
        Scope first = singles.iterator().next();
        if (!isPlain(first)) {
            return List.of(first);
        }
        List<Scope> group = new ArrayList<>();
        long nanos = 0;
        for (Scope test : singles) {
            if (group.size() == groupSize) {
                break;
            }
            long own = test.traces.iterator().next().nanos;
            if (group.isEmpty() || (nanos + own <= GROUP_NANOS && test.fork.equals(first.fork) && isPlain(test))) {
                group.add(test);
                nanos += own;
            }
        }
        return group;
    }

    /** Whether nothing speaks against running it with others. */
    private boolean isPlain(Scope test) {
        Standing standing = reliability.standing(test);
        return (standing == Standing.UNTRIED || standing == Standing.STEADY)
                && reliability.mayRun(test)
                && !reliability.isUnusable(test);
    }
}
