package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.Ruling;
import dev.mutcrap.shim.bridge.Messages.TestRuns;
import dev.mutcrap.worker.execute.result.Observed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.MutationDetails;

/** What a mutant's tests showed, and what Rust made of it. */
final class Finding {
    /** The runs that did not simply pass. */
    final TestRuns observed = new TestRuns();

    /** The test of each of them. */
    final List<TestInfo> tests = new ArrayList<>();

    Ruling ruling;
    int testsRun;

    /** The tests that count against the mutant, the latest first: PIT reports the first as the killer. */
    List<TestInfo> killers() {
        return ruling.against.stream()
                .sorted(Comparator.reverseOrder())
                .map(tests::get)
                .collect(Collectors.toList());
    }

    Observed toObserved(MutationDetails mutant, boolean namesCoveringTests) {
        DetectionStatus status = DetectionStatus.valueOf(ruling.status);
        MutationStatusTestPair pair = new MutationStatusTestPair(
                testsRun,
                status,
                status == DetectionStatus.KILLED ? names(killers()) : List.of(),
                List.of(),
                namesCoveringTests ? names(mutant.getTestsInOrder()) : List.of());
        Evidence evidence = new Evidence();
        observed.runs.forEach(run -> evidence.failures.addAll(run.failures));
        evidence.crowded = observed.crowded;
        evidence.failedUnmutated = ruling.failedUnmutated;
        return new Observed(new MutationResult(mutant, pair), evidence, Observed.Source.TUNED);
    }

    private static List<String> names(List<TestInfo> tests) {
        return tests.stream().map(TestInfo::getName).collect(Collectors.toList());
    }
}
