package dev.mutcrap.worker.execute;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Result.Kind;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.shim.bridge.Messages.Next;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;

/**
 * Runs one batch's mutants against their tests, and makes sure that each kill is the mutant's doing although the minion
 * is shared: a failure counts only if the same test passed on unmutated code just before. For slow tests that would cost
 * too much, so they are checked once, after the batch, and their mutants are examined again if that fails.
 */
final class Examiner {
    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** After a test in which a mutant ends the JVM, another may still detect it. But each such test costs two minions. */
    private static final int MAX_DEATHS = 3;

    /** A slow test's failure under a mutant, which only the minion that saw it can vouch for. */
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

    private final Station station;
    private final Round round;

    /** When each test last killed a mutant of this batch. It is likely to kill the neighbours too. */
    private final Map<TestInfo, Integer> lastKills = new HashMap<>();

    private final List<Unchecked> unchecked = new ArrayList<>();
    private boolean checksAtOnce;

    Examiner(Station station, Round round) {
        this.station = station;
        this.round = round;
        checksAtOnce = round.last;
    }

    /** Gives {@code task} its finding, unless it has to wait for a later round. */
    void examine(Task task) throws IOException {
        List<TestInfo> tests = new ArrayList<>(task.mutant.getTestsInOrder());
        tests.sort(Comparator.comparing(test -> -lastKills.getOrDefault(test, 0)));
        Task.Finding finding = new Task.Finding();
        finding.evidence.crowded = round.crowded;
        Map<TestInfo, Optional<Result>> classResults = new HashMap<>();
        boolean unheard = false;
        int deaths = 0;
        TestQueue queue = new TestQueue(task, tests, station, round);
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
                if (result.get().kind == Kind.DIED && ++deaths == MAX_DEATHS) {
                    break;
                }
            }
        }
        finding.testsRun = queue.taken();
        task.finding = conclude(finding, unheard, deaths);
    }

    /** A test that fails anyway, or never reports, can neither kill the mutant nor clear it. */
    private static Task.Finding conclude(Task.Finding finding, boolean unheard, int deaths) {
        if ((unheard || deaths > 0) && !finding.detected) {
            finding.evidence.failedUnmutated = unheard;
            finding.status = DetectionStatus.RUN_ERROR;
        }
        return finding;
    }

    private Next note(Task.Finding finding, TestInfo test, Result result) {
        // PIT reports the first as the killer.
        finding.killers.add(0, test);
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
        Optional<Result> shared = round.onlyPassOf(test) == null ? attemptInThisMinion(task, test) : Optional.empty();
        Result onlyPass = round.onlyPassOf(test);
        return onlyPass == null ? shared : Optional.of(station.runMutatedInNewMinion(task, test, onlyPass));
    }

    private Optional<Result> attemptInThisMinion(Task task, TestInfo test) throws IOException {
        // The first run also initialises classes and starts frameworks, on unmutated code and outside the timeout.
        if (station.passOf(test) == null && !passes(test)) {
            return Optional.empty();
        }
        boolean slow = isCheckedLater(test);
        // What made it fail may linger and hide this mutant. And if it kills again, it then needs no second run.
        if (!slow && station.failedSincePassing(test) && !passes(test)) {
            return Optional.empty();
        }
        boolean checked = station.justPassed(test);
        Result first = station.runMutated(task, test, checked);
        if (passed(first) || checked) {
            return Optional.of(first);
        }
        if (slow && first.kind == Kind.FAILED) {
            unchecked.add(new Unchecked(task, test, station.generation()));
            return Optional.of(first);
        }
        return confirm(task, test, first);
    }

    private boolean isCheckedLater(TestInfo test) {
        boolean slowInCoverage = TimeUnit.MILLISECONDS.toNanos(test.getTime()) > SLOW_NANOS / 2;
        return !checksAtOnce && slowInCoverage && station.passOf(test).nanos > SLOW_NANOS;
    }

    /** Repeats a run that did not pass, this time right after a pass on unmutated code. */
    private Optional<Result> confirm(Task task, TestInfo test, Result first) throws IOException {
        if (!passes(test)) {
            return Optional.empty();
        }
        Result second = station.runMutated(task, test, true);
        if (passed(second) && first.kind == Kind.FAILED) {
            round.suspect(test);
        }
        return Optional.of(second);
    }

    /** A test that needs others to run first, as with {@code @Order}, can still speak through a run of its whole class. */
    private Optional<Result> attemptWithItsClass(Task task, TestInfo test, Map<TestInfo, Optional<Result>> known)
            throws IOException {
        String testClass = Station.classOf(test);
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
        boolean used = station.isUsed();
        Result result = station.runUnmutated(test);
        if (result.kind == Kind.PASSED) {
            return !round.doubts(test) || passesAgain(test, result, used);
        }
        if (result.kind == Kind.FAILED && station.runUnmutated(test).kind == Kind.PASSED) {
            round.suspect(test);
            return true;
        }
        if (used) {
            replaceMinion(test);
            return passes(test);
        }
        if (result.kind == Kind.MISSING) {
            throw new IOException("the test " + test + " cannot be run by its name");
        }
        round.suspect(test);
        if (round.last && result.kind == Kind.FAILED) {
            station.rehearse(test);
            if (station.runUnmutated(test).kind == Kind.PASSED) {
                return true;
            }
        }
        round.giveUp(test);
        return false;
    }

    /** A test that spoils its own second run would seem to kill every mutant. */
    private boolean passesAgain(TestInfo test, Result pass, boolean used) throws IOException {
        if (station.runUnmutated(test).kind == Kind.PASSED) {
            round.repeated(test);
            return true;
        }
        station.discard();
        if (used) {
            return passes(test);
        }
        round.passesOnlyOnce(test, pass);
        return false;
    }

    private void replaceMinion(TestInfo broken) {
        System.err.println("mutcrap: replacing a minion, in which an earlier run has broken " + broken);
        round.doubt(broken);
        station.discard();
    }

    /** Checks the slow tests that killed mutants of this batch, and examines again the mutants that they cannot vouch for. */
    void finish() throws IOException {
        Set<TestInfo> passed = new HashSet<>();
        for (Unchecked kill : List.copyOf(unchecked)) {
            if (kill.generation != station.generation()) {
                continue;
            }
            if (passed.contains(kill.test) || station.runUnmutated(kill.test).kind == Kind.PASSED) {
                passed.add(kill.test);
                unchecked.remove(kill);
            } else {
                replaceMinion(kill.test);
            }
        }
        List<Task> again = unchecked.stream().map(kill -> kill.task).distinct().collect(Collectors.toList());
        takeBackUnchecked();
        checksAtOnce = true;
        for (Task task : again) {
            if (task.isPending()) {
                examine(task);
            }
        }
    }

    void takeBackUnchecked() {
        unchecked.forEach(kill -> kill.task.finding = null);
        unchecked.clear();
    }
}
