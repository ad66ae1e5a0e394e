package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.pitest.mutationtest.engine.MutationDetails;

/** A mutant to run, and what the tuned runner has found out about it. */
final class Task {
    /** The mutants of one method of which, under {@code fast}, only some need to be detected. */
    static final class Quota {
        private final int enough;
        private final List<Task> tasks = new ArrayList<>();

        Quota(int enough) {
            this.enough = enough;
        }

        private boolean isMet() {
            return tasks.stream()
                            .map(task -> task.finding)
                            .filter(it -> it != null && it.ruling.detected)
                            .count()
                    >= enough;
        }
    }

    /** Switches the mutant on in a minion; never 0. */
    final int number;

    final MutationDetails mutant;
    private final Quota quota;

    /** Null while it has to be run, or run again. */
    volatile Finding finding;

    /** Whether only PIT's own minions can run it. */
    volatile boolean leftToPit;

    /** {@code quota} is null if the mutant must run in any case. */
    Task(int number, MutationDetails mutant, Quota quota) {
        this.number = number;
        this.mutant = mutant;
        this.quota = quota;
        if (quota != null) {
            quota.tasks.add(this);
        }
    }

    static List<Task> of(Plan plan) {
        List<Quota> quotas = plan.quotas.stream().map(Quota::new).collect(Collectors.toList());
        List<Task> tasks = new ArrayList<>();
        for (Plan.ToRun each : plan.toRun) {
            tasks.add(new Task(tasks.size() + 1, each.mutant, each.quota == null ? null : quotas.get(each.quota)));
        }
        return tasks;
    }

    /** Whether its method is decided without it. */
    boolean isNeedless() {
        return quota != null && quota.isMet();
    }

    boolean isPending() {
        return finding == null && !leftToPit && !isNeedless();
    }
}
