package dev.mutcrap.shim.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.shim.bridge.Messages.Next;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;

/**
 * Runs one batch's mutants against their tests, and makes sure that each kill is the mutant's doing although the minion
 * is shared: a failure counts only if the same test passed on unmutated code just before. For slow tests that would cost
 * too much, so they are checked once, after the batch, and their kills are taken back if that fails.
 */
final class Examiner {
    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Bench bench;
    private final Round round;

    /** When each test last killed a mutant of this batch. It is likely to kill the neighbours too. */
    private final Map<TestInfo, Integer> lastKills = new HashMap<>();

    private final Map<TestInfo, List<Task>> unchecked = new HashMap<>();

    Examiner(Bench bench, Round round) {
        this.bench = bench;
        this.round = round;
    }

    /** Gives {@code task} its finding, unless it has to wait for a later round. */
    void examine(Task task) throws IOException {
        List<TestInfo> tests = new ArrayList<>(task.mutant.getTestsInOrder());
        tests.sort(Comparator.comparing(test -> -lastKills.getOrDefault(test, 0)));
        Task.Finding finding = new Task.Finding();
        finding.evidence.crowded = round.crowded;
        Map<TestInfo, Optional<Result>> classResults = new HashMap<>();
        boolean unheard = false;
        TestQueue queue = new TestQueue(task, tests, bench, round);
        for (TestInfo test = queue.next(); test != null; test = queue.next()) {
            Optional<Result> result = round.mayRun(test) ? attempt(task, test) : Optional.empty();
            if (result.isEmpty() && round.last) {
                result = attemptWithItsClass(task, test, classResults);
            }
            if (result.isEmpty() && !round.last) {
                return;
            }
            unheard |= result.isEmpty();

            if (result.isPresent() && !passed(result.get())) {
                Next next = note(finding, test, result.get());
                if (next == Next.ALONE) {
                    round.suspect(test);
                    return;
                }
                if (next == Next.STOP) {
                    finding.detected = true;
                    lastKills.put(test, task.number);
                    break;
                }
                if (result.get().kind == Kind.DIED) {
                    break;
                }
            }
        }
        finding.testsRun = queue.taken();
        // A test that fails anyway can neither kill the mutant nor clear it.
        if (unheard && !finding.detected) {
            finding.evidence.failedUnmutated = true;
            finding.status = DetectionStatus.RUN_ERROR;
        }
        task.finding = finding;
    }

    private Next note(Task.Finding finding, TestInfo test, Result result) {
        finding.killers.add(test);
        finding.status = result.kind == Kind.FAILED
                ? DetectionStatus.KILLED
                : result.kind == Kind.DIED ? DetectionStatus.RUN_ERROR : DetectionStatus.TIMED_OUT;
        return round.judge(finding, result);
    }

    /** A mutant can make a parameterized test's source drop a case. PIT counts that as no failure. */
    private static boolean passed(Result result) {
        return result.kind == Kind.PASSED || result.kind == Kind.MISSING;
    }

    /** The test's result under the mutant; empty if the test does not pass without it either. */
    private Optional<Result> attempt(Task task, TestInfo test) throws IOException {
        // The first run also initialises classes and starts frameworks, on unmutated code and outside the timeout.
        if (bench.passOf(test) == null && !passes(test)) {
            return Optional.empty();
        }
        boolean slow =
                !round.last && bench.passOf(test).nanos > SLOW_NANOS && test.getTime() * 1_000_000L > SLOW_NANOS / 2;
        // What made it fail may linger and hide this mutant. It is likely to kill again, too, and then needs no second
        // run.
        if (!slow && bench.failedSincePassing(test) && !passes(test)) {
            return Optional.empty();
        }
        boolean checked = bench.justPassed(test);
        Result first = bench.runMutated(task, test, checked);
        if (passed(first) || checked) {
            return Optional.of(first);
        }
        if (slow && first.kind == Kind.FAILED) {
            unchecked.computeIfAbsent(test, unused -> new ArrayList<>()).add(task);
            return Optional.of(first);
        }
        if (!passes(test)) {
            return Optional.empty();
        }
        Result second = bench.runMutated(task, test, true);
        if (passed(second) && first.kind == Kind.FAILED) {
            round.suspect(test);
        }
        return Optional.of(second);
    }

    /** A test that needs others to run first, as with {@code @Order}, can still speak through a run of its whole class. */
    private Optional<Result> attemptWithItsClass(Task task, TestInfo test, Map<TestInfo, Optional<Result>> known)
            throws IOException {
        String testClass = Bench.classOf(test);
        if (!Trial.canShareARun(testClass, test.getName())) {
            return Optional.empty();
        }
        TestInfo whole = new TestInfo(testClass, Trial.wholeClass(testClass), 0, Optional.empty(), 0);
        if (!known.containsKey(whole)) {
            known.put(whole, round.mayRun(whole) ? attempt(task, whole) : Optional.empty());
        }
        return known.get(whole);
    }

    /** Gets the test to pass on unmutated code: in this minion, else in a new one, else after its whole class has run. */
    private boolean passes(TestInfo test) throws IOException {
        boolean used = bench.sawMutants();
        Result result = bench.runUnmutated(test);
        if (result.kind == Kind.PASSED) {
            return true;
        }
        if (result.kind == Kind.FAILED && bench.runUnmutated(test).kind == Kind.PASSED) {
            round.suspect(test);
            return true;
        }
        if (used) {
            System.err.println("mutcrap: replacing a minion, in which a mutant has broken " + test);
            bench.discard();
            return passes(test);
        }
        if (result.kind == Kind.MISSING) {
            throw new IOException("the test " + test + " cannot be run by its name");
        }
        round.suspect(test);
        if (round.last && result.kind == Kind.FAILED) {
            bench.rehearse(test);
            if (bench.runUnmutated(test).kind == Kind.PASSED) {
                return true;
            }
        }
        round.giveUp(test);
        return false;
    }

    /** Checks the slow tests that killed mutants of this batch. */
    void finish() throws IOException {
        try {
            boolean sound = true;
            for (TestInfo test : List.copyOf(unchecked.keySet())) {
                // A minion that has been replaced cannot vouch for its kills.
                if (bench.passOf(test) != null && bench.runUnmutated(test).kind == Kind.PASSED) {
                    unchecked.remove(test);
                } else {
                    sound = false;
                }
            }
            if (!sound) {
                bench.discard();
            }
        } finally {
            takeBackUnchecked();
        }
    }

    void takeBackUnchecked() {
        unchecked.values().forEach(tasks -> tasks.forEach(task -> task.finding = null));
        unchecked.clear();
    }
}
