package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.shim.bridge.Messages.Attempt;
import dev.mutcrap.shim.bridge.Messages.Ending;
import dev.mutcrap.shim.bridge.Messages.Series;
import dev.mutcrap.shim.bridge.Messages.TestRun;
import dev.mutcrap.shim.bridge.Messages.Weight;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Failures;
import dev.mutcrap.worker.scan.Codebase;
import java.util.stream.Collectors;

/** Puts what minions observe before Rust, which says what it is worth. */
final class Judge {
    private final NativeRun run;
    private final Codebase codebase;

    Judge(NativeRun run, Codebase codebase) {
        this.run = run;
        this.codebase = codebase;
    }

    private static Ending endingOf(Result result) {
        return Ending.valueOf(result.kind.name());
    }

    /** Adds a run to the series, and tells what that needs next or has shown. */
    Weight weigh(Series series, Result result, boolean mutated) {
        Attempt attempt = new Attempt();
        attempt.mutated = mutated;
        attempt.ending = endingOf(result);
        attempt.hits = result.hits;
        attempt.changes = result.changes;
        attempt.nanos = result.nanos;
        series.attempts.add(attempt);
        return run.weigh(series);
    }

    /** Adds a failure that stands. */
    void add(Finding finding, Finding.Failed failed) {
        Result failure = failed.result;
        TestRun observed = new TestRun();
        observed.ending = endingOf(failure);
        observed.failures = failure.failures.stream()
                .map(it -> Failures.describe(it.failure, codebase))
                .collect(Collectors.toList());
        finding.observed.runs.add(observed);
        finding.failures.add(failed);
        rule(finding);
    }

    /** Adds tests that can neither detect the mutant nor clear it. */
    void addUnusable(Finding finding) {
        TestRun observed = new TestRun();
        observed.ending = Ending.UNUSABLE;
        finding.observed.runs.add(observed);
        rule(finding);
    }

    /** Gives the finding its ruling, which holds if no further test runs. */
    void rule(Finding finding) {
        finding.ruling = run.judge(finding.observed);
    }
}
