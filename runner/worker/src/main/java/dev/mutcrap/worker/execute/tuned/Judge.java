package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.shim.bridge.Messages.Attempt;
import dev.mutcrap.shim.bridge.Messages.Ending;
import dev.mutcrap.shim.bridge.Messages.TestRun;
import dev.mutcrap.shim.bridge.Messages.Weight;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.execute.result.Failures;
import dev.mutcrap.worker.scan.Codebase;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;

/** Puts what minions observe before Rust, which says what it is worth. */
final class Judge {
    private final NativeRun run;
    private final Codebase codebase;

    Judge(NativeRun run, Codebase codebase) {
        this.run = run;
        this.codebase = codebase;
    }

    static Ending endingOf(Result result) {
        return Ending.valueOf(result.kind.name());
    }

    /** Whether one run of a test under a mutant can be believed as it is. */
    Weight weigh(Attempt attempt) {
        return run.weigh(attempt);
    }

    /** Adds a test's run to the finding; {@code result} is empty if the test does not pass without the mutant. */
    void add(Finding finding, TestInfo test, Optional<Result> result) {
        TestRun observed = new TestRun();
        observed.ending = result.map(Judge::endingOf).orElse(Ending.UNUSABLE);
        observed.failures = result.stream()
                .flatMap(it -> it.failures.stream())
                .map(failure -> Failures.describe(failure, codebase))
                .collect(Collectors.toList());
        finding.observed.runs.add(observed);
        finding.tests.add(test);
        rule(finding);
    }

    /** Gives the finding its ruling, which holds if no further test runs. */
    void rule(Finding finding) {
        finding.ruling = run.judge(finding.observed);
    }
}
