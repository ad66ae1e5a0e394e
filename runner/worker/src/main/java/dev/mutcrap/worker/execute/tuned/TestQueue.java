package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Trial;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pitest.coverage.TestInfo;

/**
 * Hands out the tests that one mutant must face one by one. JUnit spends more time on finding a quick test than on
 * running it, so once the likeliest killer has passed, the rest are screened in growing groups. A group that passes is
 * done with; any other only says which tests to try singly first.
 */
final class TestQueue {
    private static final int FIRST_GROUP = 8;
    private static final int GROWTH = 4;

    /** A group runs on after a failure, so it must be quick. */
    private static final int GROUP_MILLIS = 200;

    private final Task task;
    private final MinionSlot slot;
    private final TestReliability reliability;
    private final Set<TestInfo> waiting;
    private final Deque<TestInfo> singles = new ArrayDeque<>();
    private int groupSize = FIRST_GROUP;
    private int taken;

    /** Takes the tests in the order in which they should be tried. */
    TestQueue(Task task, List<TestInfo> tests, MinionSlot slot, TestReliability reliability) {
        this.task = task;
        this.slot = slot;
        this.reliability = reliability;
        this.waiting = new LinkedHashSet<>(tests);
    }

    /** The tests handed out or screened so far. */
    int taken() {
        return taken;
    }

    /** Null when all have been handed out or have passed. */
    TestInfo next() throws IOException {
        while (singles.isEmpty() && !waiting.isEmpty()) {
            List<TestInfo> group = nextGroup();
            group.forEach(waiting::remove);
            Optional<Result> screened = group.size() > 1 ? slot.screen(task, group) : Optional.empty();
            if (screened.filter(result -> result.kind == Result.Kind.PASSED).isPresent()) {
                taken += group.size();
                groupSize = Math.max(groupSize, group.size() * GROWTH);
            } else {
                List<String> failed = screened.map(result -> result.failed).orElse(List.of());
                group.stream().filter(test -> failed.contains(test.getName())).forEach(singles::add);
                group.stream().filter(test -> !failed.contains(test.getName())).forEach(singles::add);
            }
        }
        taken += singles.isEmpty() ? 0 : 1;
        return singles.poll();
    }

    private List<TestInfo> nextGroup() {
        TestInfo first = waiting.iterator().next();
        String testClass = MinionSlot.classOf(first);
        // The last phase is for tests that do not get on with others.
        if (taken == 0
                || reliability.phase == Phase.ALONE
                || !reliability.mayRun(first)
                || !Trial.canShareARun(testClass, first.getName())) {
            return List.of(first);
        }
        List<TestInfo> group = new ArrayList<>();
        long millis = 0;
        for (TestInfo test : waiting) {
            if (group.size() == groupSize) {
                break;
            }
            boolean fits = millis + test.getTime() <= GROUP_MILLIS
                    && Trial.canShareARun(testClass, test.getName())
                    && reliability.mayRun(test);
            if (fits || group.isEmpty()) {
                group.add(test);
                millis += test.getTime();
            }
        }
        return group;
    }
}
