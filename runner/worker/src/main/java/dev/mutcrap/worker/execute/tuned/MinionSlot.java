package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Trial;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;

/** One thread's minion. It serves class after class, and is replaced whenever it dies or its state is in doubt. */
final class MinionSlot implements AutoCloseable {
    private static final long SHUTDOWN_MILLIS = 1000;

    private final Connection.Opener opener;
    private final Limits limits;

    /** The latest pass of each test on unmutated code in this minion. */
    private final Map<TestInfo, Result> passes = new HashMap<>();

    /** The same for tests that have only passed together with others. */
    private final Map<TestInfo, Result> groupPasses = new HashMap<>();

    private final Set<TestInfo> failed = new HashSet<>();
    private Connection minion;
    private int ended;
    private TestInfo justPassed;
    private String className;
    private byte[] withMutants;
    private boolean defined;

    MinionSlot(Connection.Opener opener, Limits limits) {
        this.opener = opener;
        this.limits = limits;
    }

    static String classOf(TestInfo test) {
        return TestInfo.toDefiningClassName().apply(test).asJavaName();
    }

    /** Sets the class whose mutants run next. */
    void load(String className, byte[] withMutants) {
        this.className = className;
        this.withMutants = withMutants;
        defined = false;
    }

    private Connection minion() throws IOException {
        if (minion == null) {
            minion = opener.open();
        }
        if (!defined && !minion.define(className, withMutants, limits.unmutatedMillis)) {
            throw new IOException("the JVM refuses " + className + " with its mutants");
        }
        defined = true;
        return minion;
    }

    /** Null if the test has not passed in this minion yet. */
    Result passOf(TestInfo test) {
        return passes.get(test);
    }

    /** Whether the last thing that this minion did was to pass the test on unmutated code. */
    boolean justPassed(TestInfo test) {
        return test.equals(justPassed);
    }

    /** Whether the test has failed under a mutant since it last passed on unmutated code. */
    boolean failedSincePassing(TestInfo test) {
        return failed.contains(test);
    }

    /** Whether a mutant or a test may have left something behind in this minion. */
    boolean isUsed() {
        return minion != null;
    }

    /** Changes whenever the minion is replaced. */
    int generation() {
        return ended;
    }

    Result runUnmutated(TestInfo test) throws IOException {
        Result before = passes.get(test);
        // A test that has passed here has nothing to start. If it hangs now, it waits for what a mutant still holds.
        long millis =
                before == null ? firstRunMillis(List.of(test)) : limits.millis(test.getTime(), before.nanos, true);
        Result result = runUnmutated(List.of(test), millis);
        if (result.kind == Result.Kind.PASSED) {
            passes.put(test, result);
            failed.remove(test);
            justPassed = test;
        }
        return result;
    }

    private Result runUnmutated(List<TestInfo> tests, long millis) throws IOException {
        Result result = run(trial(tests, 0, Long.MAX_VALUE, 0), millis);
        if (result.kind == Result.Kind.PASSED) {
            limits.notePass(result.nanos);
        }
        return result;
    }

    private long firstRunMillis(List<TestInfo> tests) {
        long covering = tests.stream().mapToLong(TestInfo::getTime).sum();
        return isUsed() ? limits.firstRunMillis(covering) : limits.unmutatedMillis;
    }

    /** The test must have passed in this minion. An attempt that does not count gives up sooner. */
    Result runMutated(Task task, TestInfo test, boolean counts) throws IOException {
        Result result = runMutated(task, List.of(test), Set.of(passes.get(test)), counts);
        if (result.kind != Result.Kind.PASSED) {
            failed.add(test);
        }
        return result;
    }

    /** Makes the test the first and last thing that a minion runs. {@code pass} is such a run on unmutated code. */
    Result runMutatedInNewMinion(Task task, TestInfo test, Result pass) throws IOException {
        discard();
        // The time that a JVM needs to warm up varies widely.
        Result allowed = new Result(pass.kind, pass.steps, 2 * pass.nanos);
        Result result = runMutated(task, List.of(test), Set.of(allowed), true);
        discard();
        return result;
    }

    private Result runMutated(Task task, List<TestInfo> tests, Set<Result> unmutated, boolean counts)
            throws IOException {
        long covering = tests.stream().mapToLong(TestInfo::getTime).sum();
        long steps = limits.steps(unmutated.stream().mapToLong(it -> it.steps).sum());
        long millis = limits.millis(
                covering, unmutated.stream().mapToLong(it -> it.nanos).sum(), counts);
        return run(trial(tests, task.number, steps, limits.graceNanos(covering, counts)), millis);
    }

    /** Runs tests of one class together, as an attempt that does not count. Empty if they fail on unmutated code. */
    Optional<Result> screen(Task task, List<TestInfo> tests) throws IOException {
        List<TestInfo> cold = tests.stream()
                .filter(test -> !passes.containsKey(test) && !groupPasses.containsKey(test))
                .collect(Collectors.toList());
        if (!cold.isEmpty()) {
            Result result = runUnmutated(cold, firstRunMillis(cold));
            if (result.kind != Result.Kind.PASSED) {
                return Optional.empty();
            }
            cold.forEach(test -> groupPasses.put(test, result));
        }
        Set<Result> unmutated = tests.stream()
                .map(test -> passes.getOrDefault(test, groupPasses.get(test)))
                .collect(Collectors.toSet());
        return Optional.of(runMutated(task, tests, unmutated, false));
    }

    private static Trial trial(List<TestInfo> tests, int mutant, long steps, long graceNanos) {
        return new Trial(
                classOf(tests.get(0)),
                tests.stream().map(TestInfo::getName).collect(Collectors.toList()),
                mutant,
                steps,
                graceNanos);
    }

    /** Runs the test's whole class on unmutated code. */
    void rehearse(TestInfo test) throws IOException {
        minion().rehearse(classOf(test), limits.unmutatedMillis);
    }

    private Result run(Trial trial, long millis) throws IOException {
        justPassed = null;
        Result result = minion().run(trial, millis);
        if (result.kind == Result.Kind.TIMED_OUT || result.kind == Result.Kind.DIED) {
            System.err.println("mutcrap: minion " + result.kind + " in " + trial.tests.get(0) + " on " + className
                    + ", mutant " + trial.mutant);
            discard();
        }
        return result;
    }

    /** Ends the minion. The next test starts a new one. */
    void discard() {
        end(0);
    }

    @Override
    public void close() {
        end(SHUTDOWN_MILLIS);
    }

    private void end(long graceMillis) {
        if (minion != null) {
            minion.end(graceMillis);
        }
        minion = null;
        passes.clear();
        groupPasses.clear();
        failed.clear();
        ended++;
        justPassed = null;
        defined = false;
    }
}
