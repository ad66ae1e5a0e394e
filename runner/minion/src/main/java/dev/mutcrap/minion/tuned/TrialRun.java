package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.minion.boot.Cases;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Searches;
import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.boot.WrittenFiles;
import dev.mutcrap.minion.framework.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries out one {@link Trial}, and hears how it goes. */
final class TrialRun implements Reporter {
    /** A parameterized test may fail a thousand times over, and a few failures tell why. */
    private static final int FAILURES_OF_A_TEST = 8;

    private final Trial trial;
    private final Watch watch;
    private final Set<String> entered = new HashSet<>();
    private final Map<TestId, Integer> failureCounts = new HashMap<>();
    private final List<Supplier<TestFailure>> failures = new ArrayList<>();
    private TestId current = TestId.OUTSIDE_CLASSES;
    private Optional<Shares> shares = Optional.empty();

    TrialRun(Trial trial, Watch watch) {
        this.watch = watch;
        this.trial = trial;
    }

    /** {@code tests} runs them, and reports to its argument. */
    Result run(Consumer<Reporter> tests) {
        long start = System.nanoTime();
        IntStream.of(trial.probe, Hits.STATIC_CHANGES, Hits.JDK_CHANGES).forEach(probe -> Hits.counts[probe] = 0);
        Hits.initialisers = 0;
        shares = trial.byClass ? Optional.of(new Shares(watch, trial.probe)) : Optional.empty();
        StepCounter.begin(trial.stepLimit, trial.graceNanos);
        Searches.areKept = true;
        ActiveMutant.number = trial.mutant;
        try {
            tests.accept(this);
        } catch (Throwable escaped) {
            failed(current.toString(), escaped);
        }
        long nanos = System.nanoTime() - start;
        long steps = StepCounter.steps();
        boolean stopped = StepCounter.wasStopped();
        if (trial.mutant != 0) {
            StepCounter.freeHoard();
        }
        StepCounter.begin(Long.MAX_VALUE, 0);
        ActiveMutant.number = 0;
        Cases.areSkipped = false;
        // A test may leave the flag set, which would fail the next one.
        Thread.interrupted();
        Result result = stopped ? new Result(Result.Kind.RUNAWAY, steps, nanos) : result(steps, nanos);
        shares.ifPresent(it -> result.shares.addAll(it.end()));
        result.touches = watch.take(WrittenFiles.take());
        return result;
    }

    private static long count(int probe) {
        return Integer.toUnsignedLong(Hits.counts[probe]);
    }

    /** Throwables are looked into only now, since their own methods may hold the mutant. */
    private synchronized Result result(long steps, long nanos) {
        Result.Kind quiet = entered.containsAll(trial.tests) ? Result.Kind.PASSED : Result.Kind.MISSING;
        return new Result(
                failures.isEmpty() ? quiet : Result.Kind.FAILED,
                steps,
                nanos,
                count(trial.probe),
                count(Hits.STATIC_CHANGES) + count(Hits.JDK_CHANGES),
                failures.stream().map(Supplier::get).collect(Collectors.toList()));
    }

    @Override
    public synchronized void enter(String testClass, String id) {
        current = new TestId(testClass, id);
        entered.add(current.test);
        shares.ifPresent(it -> it.enter(current.testClass));
    }

    @Override
    public void ran(String className, String name) {}

    @Override
    public void passedCase(Supplier<String> name) {
        if (!trial.lastCase.isEmpty() && trial.lastCase.equals(name.get())) {
            Cases.areSkipped = true;
        }
    }

    @Override
    public synchronized void failed(String name, Throwable failure) {
        TestId test = current;
        Cases.areSkipped = trial.endsAtFailure;
        if (failureCounts.merge(test, 1, Integer::sum) <= FAILURES_OF_A_TEST) {
            failures.add(() -> new TestFailure(test, name, Failure.of(failure), ""));
        }
    }
}
