package dev.mutcrap.shim.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Trial;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.pitest.coverage.TestInfo;

/** One thread's minion. It serves class after class, and is replaced whenever it dies or its state is in doubt. */
final class Bench implements AutoCloseable {
    private static final long SHUTDOWN_MILLIS = 1000;

    private final MinionLauncher launcher;
    private final Limits limits;

    /** The latest pass of each test on unmutated code in this minion. */
    private final Map<TestInfo, Result> passes = new HashMap<>();

    private MinionProcess minion;
    private boolean sawMutants;
    private TestInfo justPassed;
    private String className;
    private byte[] schema;
    private boolean defined;

    Bench(MinionLauncher launcher, Limits limits) {
        this.launcher = launcher;
        this.limits = limits;
    }

    static String classOf(TestInfo test) {
        return TestInfo.toDefiningClassName().apply(test).asJavaName();
    }

    /** Sets the class whose mutants run next. */
    void load(String className, byte[] schema) {
        this.className = className;
        this.schema = schema;
        defined = false;
    }

    private MinionProcess minion() throws IOException {
        if (minion == null) {
            minion = new MinionProcess(launcher);
        }
        if (!defined && !minion.define(className, schema, limits.unmutatedMillis)) {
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

    /** Whether a mutant may have left something behind in this minion. */
    boolean sawMutants() {
        return sawMutants;
    }

    Result runUnmutated(TestInfo test) throws IOException {
        Result result = run(new Trial(classOf(test), test.getName(), 0, Long.MAX_VALUE, 0), limits.unmutatedMillis);
        if (result.kind == Result.Kind.PASSED) {
            passes.put(test, result);
            justPassed = test;
        }
        return result;
    }

    /** The test must have passed in this minion. An attempt that does not count gives up sooner. */
    Result runMutated(Task task, TestInfo test, boolean counts) throws IOException {
        Result unmutated = passes.get(test);
        sawMutants = true;
        Trial trial = new Trial(
                classOf(test), test.getName(), task.number, limits.steps(unmutated), limits.graceNanos(counts));
        return run(trial, limits.millis(test, unmutated, counts));
    }

    /** Runs the test's whole class on unmutated code. */
    void rehearse(TestInfo test) throws IOException {
        minion().rehearse(classOf(test), limits.unmutatedMillis);
    }

    private Result run(Trial trial, long millis) throws IOException {
        justPassed = null;
        Result result = minion().run(trial, millis);
        if (result.kind == Result.Kind.TIMED_OUT || result.kind == Result.Kind.DIED) {
            System.err.println("mutcrap: minion " + result.kind + " in " + trial.test + " on " + className + ", mutant "
                    + trial.mutant);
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
        sawMutants = false;
        justPassed = null;
        defined = false;
    }
}
