package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.Ruling;
import dev.mutcrap.shim.bridge.Messages.TestRuns;
import dev.mutcrap.worker.execute.result.Observed;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.MutationDetails;

/** What a mutant's tests showed, and what Rust made of it. */
final class Finding {
    /** The runs that did not simply pass. */
    final TestRuns observed;

    /** Those of them that speak against the mutant. */
    final List<Failed> failures = new ArrayList<>();

    /** The scopes that have passed beyond doubt. A fork among them may lack its spared classes. */
    final List<Scope> passed = new ArrayList<>();

    Ruling ruling;
    int testsRun;

    /** Whether tests gave two answers on the way to it. */
    boolean unsure;

    /** Null unless an earlier run made it. */
    private final List<String> earlierKillers;

    /** Of a reused one: the classes of its failures, but for those confirmed as tests in doubt must be. */
    Set<String> trustedClasses = Set.of();

    Finding() {
        this(new TestRuns(), null);
    }

    Finding(TestRuns observed, List<String> earlierKillers) {
        this.observed = observed;
        this.earlierKillers = earlierKillers;
    }

    boolean isReused() {
        return earlierKillers != null;
    }

    /** A failure that stands. */
    static final class Failed {
        final Scope scope;
        final Result result;

        /** Whether it has had the confirmation that tests in doubt need. */
        final boolean despiteDoubt;

        Failed(Scope scope, Result result, boolean despiteDoubt) {
            this.despiteDoubt = despiteDoubt;
            this.scope = scope;
            this.result = result;
        }

        /** A run that never ended does not tell which of its tests is to blame. */
        TestTrace test() {
            return scope.failedIn(result)
                    .findFirst()
                    .orElse(scope.traces.iterator().next());
        }
    }

    /** For a mutant that the JVM does not take. */
    static Finding nonViable() {
        Finding finding = new Finding();
        finding.ruling = new Ruling();
        finding.ruling.status = DetectionStatus.NON_VIABLE.name();
        return finding;
    }

    /** The latest first: PIT reports the first as the killer. */
    List<String> killers() {
        if (isReused()) {
            return earlierKillers;
        }
        List<String> names = failures.stream().map(it -> it.test().name).collect(Collectors.toList());
        Collections.reverse(names);
        return names;
    }

    Observed toObserved(MutationDetails mutant, boolean namesCoveringTests) {
        DetectionStatus status = DetectionStatus.valueOf(ruling.status);
        MutationStatusTestPair pair = new MutationStatusTestPair(
                testsRun,
                status,
                status == DetectionStatus.KILLED ? killers() : List.of(),
                List.of(),
                namesCoveringTests ? names(mutant.getTestsInOrder()) : List.of());
        Evidence evidence = new Evidence();
        observed.runs.forEach(run -> evidence.failures.addAll(run.failures));
        evidence.crowded = observed.crowded;
        evidence.failedUnmutated = ruling.failedUnmutated;
        return new Observed(
                new MutationResult(mutant, pair),
                evidence,
                isReused() ? Observed.Source.REUSED : Observed.Source.TUNED);
    }

    private static List<String> names(List<TestInfo> tests) {
        return tests.stream().map(TestInfo::getName).collect(Collectors.toList());
    }
}
