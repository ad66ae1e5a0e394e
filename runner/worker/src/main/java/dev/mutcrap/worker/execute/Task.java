package dev.mutcrap.worker.execute;

import dev.mutcrap.shim.bridge.Messages.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.MutationDetails;

/** A covered mutant, and what the tuned runner has found out about it. */
public final class Task {
    /** The mutants of one method of which, under {@code fast}, only some need to be detected. */
    public static final class Quota {
        private final int enough;
        private final List<Task> tasks = new ArrayList<>();

        public Quota(int enough) {
            this.enough = enough;
        }

        private boolean isMet() {
            return tasks.stream()
                            .map(task -> task.finding)
                            .filter(it -> it != null && it.detected)
                            .count()
                    >= enough;
        }
    }

    /** What a mutant's tests showed. */
    static final class Finding {
        final Evidence evidence = new Evidence();

        /** The tests that did not pass. */
        final List<TestInfo> killers = new ArrayList<>();

        DetectionStatus status = DetectionStatus.SURVIVED;
        int testsRun;
        boolean detected;
    }

    /** Switches the mutant on in a minion; never 0. */
    final int number;

    public final MutationDetails mutant;

    private final Quota quota;

    /** Null while it has to be run, or run again. */
    volatile Finding finding;

    /** Whether only PIT's own minions can run it. */
    volatile boolean leftToPit;

    /** {@code quota} is null if the mutant must run in any case. */
    public Task(int number, MutationDetails mutant, Quota quota) {
        this.number = number;
        this.mutant = mutant;
        this.quota = quota;
        if (quota != null) {
            quota.tasks.add(this);
        }
    }

    /** Whether its method is decided without it. */
    public boolean isNeedless() {
        return quota != null && quota.isMet();
    }

    boolean isPending() {
        return finding == null && !leftToPit && !isNeedless();
    }

    public Optional<MutationResult> result(boolean withCoveringTests) {
        return Optional.ofNullable(finding).map(it -> {
            List<String> killers = it.status == DetectionStatus.KILLED ? names(it.killers) : List.of();
            return new MutationResult(
                    mutant,
                    new MutationStatusTestPair(
                            it.testsRun,
                            it.status,
                            killers,
                            List.of(),
                            withCoveringTests ? names(mutant.getTestsInOrder()) : List.of()));
        });
    }

    /** Only for a task with a result. */
    public Evidence evidence() {
        return finding.evidence;
    }

    private static List<String> names(List<TestInfo> tests) {
        return tests.stream().map(TestInfo::getName).collect(Collectors.toList());
    }
}
