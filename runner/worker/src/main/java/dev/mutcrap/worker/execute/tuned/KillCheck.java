package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.shim.bridge.Messages.Attempt;
import dev.mutcrap.shim.bridge.Messages.Ending;
import dev.mutcrap.shim.bridge.Messages.Weight;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;

/**
 * Runs one test under one mutant, and makes sure that a failure is the mutant's doing although the minion is shared. Rust
 * says which failures need that, and which can wait for one check after the batch.
 */
final class KillCheck {
    /** A failure that waits for its check, which only the minion that saw it can give. */
    private static final class Unchecked {
        final Task task;
        final TestInfo test;
        final int generation;

        Unchecked(Task task, TestInfo test, int generation) {
            this.task = task;
            this.test = test;
            this.generation = generation;
        }
    }

    private final MinionSlot slot;
    private final TestReliability tests;
    private final Judge judge;
    private final UnmutatedRuns unmutated;
    private final List<Unchecked> unchecked = new ArrayList<>();
    private boolean mayWait;

    KillCheck(MinionSlot slot, TestReliability tests, Judge judge) {
        this.slot = slot;
        this.tests = tests;
        this.judge = judge;
        this.unmutated = new UnmutatedRuns(slot, tests);
        this.mayWait = tests.phase == Phase.TOGETHER;
    }

    /** The test's result under the mutant; empty if the test does not pass without it either. */
    Optional<Result> run(Task task, TestInfo test) throws IOException {
        if (!tests.mayRun(test)) {
            return Optional.empty();
        }
        Optional<Result> shared = tests.onlyPassOf(test) == null ? runInThisMinion(task, test) : Optional.empty();
        Result onlyPass = tests.onlyPassOf(test);
        return onlyPass == null ? shared : Optional.of(slot.runMutatedInNewMinion(task, test, onlyPass));
    }

    private Optional<Result> runInThisMinion(Task task, TestInfo test) throws IOException {
        // The first run also initialises classes and starts frameworks, on unmutated code and outside the timeout.
        if (slot.passOf(test) == null && !unmutated.passes(test)) {
            return Optional.empty();
        }
        // What made it fail may linger and hide this mutant. And if it kills again, it then needs no second run.
        if (slot.failedSincePassing(test) && !failureCouldWait(test) && !unmutated.passes(test)) {
            return Optional.empty();
        }
        Attempt attempt = attempt(test);
        Result first = slot.runMutated(task, test, attempt.rightAfterPass);
        attempt.ending = Judge.endingOf(first);
        Weight weight = first.kind == Kind.PASSED ? Weight.STANDS : judge.weigh(attempt);
        if (weight == Weight.CONFIRM_AFTER_BATCH) {
            unchecked.add(new Unchecked(task, test, slot.generation()));
        }
        return weight == Weight.CONFIRM_NOW ? confirm(task, test, attempt.ending) : Optional.of(first);
    }

    private boolean failureCouldWait(TestInfo test) {
        Attempt failure = attempt(test);
        failure.ending = Ending.FAILED;
        return judge.weigh(failure) == Weight.CONFIRM_AFTER_BATCH;
    }

    /** The circumstances of the test's next run. It must have passed in this minion. */
    private Attempt attempt(TestInfo test) {
        Attempt attempt = new Attempt();
        attempt.rightAfterPass = slot.justPassed(test);
        attempt.profileMillis = Math.max(0, test.getTime());
        attempt.unmutatedNanos = slot.passOf(test).nanos;
        attempt.mayWait = mayWait;
        return attempt;
    }

    /** Repeats a run, this time right after a pass on unmutated code. */
    private Optional<Result> confirm(Task task, TestInfo test, Ending earlier) throws IOException {
        if (!unmutated.passes(test)) {
            return Optional.empty();
        }
        Attempt attempt = attempt(test);
        Result second = slot.runMutated(task, test, true);
        attempt.earlier = earlier;
        attempt.ending = Judge.endingOf(second);
        if (judge.weigh(attempt) == Weight.UNSTEADY) {
            tests.suspect(test);
        }
        return Optional.of(second);
    }

    /** Checks the failures that have waited, and takes back and returns the tasks that their tests cannot vouch for. */
    List<Task> checkWaiting() throws IOException {
        Set<TestInfo> passed = new HashSet<>();
        for (Unchecked kill : List.copyOf(unchecked)) {
            if (kill.generation != slot.generation()) {
                continue;
            }
            if (passed.contains(kill.test) || slot.runUnmutated(kill.test).kind == Kind.PASSED) {
                passed.add(kill.test);
                unchecked.remove(kill);
            } else {
                unmutated.replaceMinion(kill.test);
            }
        }
        mayWait = false;
        return takeBackWaiting();
    }

    List<Task> takeBackWaiting() {
        List<Task> tasks = unchecked.stream().map(kill -> kill.task).distinct().collect(Collectors.toList());
        tasks.forEach(task -> task.finding = null);
        unchecked.clear();
        return tasks;
    }
}
