package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.mutators.WrittenEngine;
import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.mutationtest.engine.MutationDetails;

/** A mutant to run, and what the tuned runner has found out about it. */
final class Task {
    /** PIT's own mutators, like mutcrap's, change one method and nothing else. */
    private static final String BUILT_IN_MUTATORS = "org.pitest.mutationtest.engine.gregor.mutators.";

    /** Some mutants of one method, of which so many need to be detected. */
    static final class Quota {
        private final int enough;
        private final List<Task> tasks = new ArrayList<>();

        Quota(int enough) {
            this.enough = enough;
        }

        private boolean isMet() {
            return tasks.stream().filter(Task::isDetected).count() >= enough;
        }
    }

    /** Switches the mutant on in a minion; never 0. */
    final int number;

    final MutationDetails mutant;

    /** The probe that counts how often it is entered. */
    final int probe;

    /** Under {@code fast}, what makes it needless. Null if it must run in any case. */
    private final Quota quota;

    /** What the baseline expects of its method; null if nothing. */
    private final Quota recorded;

    /** Null while it has to be run, or run again. */
    volatile Finding finding;

    /** Whether it needs a class to itself, since a {@link MutantSwitch} cannot hold it. */
    volatile boolean unswitched;

    /** Whether no minion could be started for it. It then stays without a result, and so open. */
    volatile boolean abandoned;

    /** An earlier run's finding, until its turn comes. Null if none holds. */
    volatile Finding recalled;

    /** The name of the test that detected it in an earlier run, if that finding no longer holds. */
    String formerKiller;

    volatile Sparing sparing = Sparing.NONE;

    /** The latest run under it of each scope, in its present turn. */
    final Map<Scope, Result> latest = new HashMap<>();

    /** Those of its runs in its present turn. A null stands for a run that never answered. */
    final Map<Scope, List<Touches>> touches = new HashMap<>();

    /** The probe of the tests in which it computes another value. Empty if it must face all that cover it. */
    volatile OptionalInt valueProbe = OptionalInt.empty();

    /** A guess at what running it takes. */
    long expectedNanos = 1;

    Task(int number, MutationDetails mutant, int probe, Quota quota, Quota recorded) {
        this.number = number;
        this.mutant = mutant;
        this.probe = probe;
        this.quota = quota;
        this.recorded = recorded;
        Stream.of(quota, recorded).filter(Objects::nonNull).forEach(it -> it.tasks.add(this));
        unswitched = Stream.of(BUILT_IN_MUTATORS, WrittenEngine.MUTATORS).noneMatch(mutant.getMutator()::startsWith);
    }

    static List<Task> of(Plan plan, Probes probes) {
        List<Quota> quotas = plan.quotas.stream().map(Quota::new).collect(Collectors.toList());
        List<Quota> recorded = plan.recorded.stream().map(Quota::new).collect(Collectors.toList());
        List<Task> tasks = new ArrayList<>();
        for (Plan.ToRun each : plan.toRun) {
            tasks.add(new Task(
                    tasks.size() + 1,
                    each.mutant,
                    probes.of(each.mutant),
                    each.quota == null ? null : quotas.get(each.quota),
                    each.recorded == null ? null : recorded.get(each.recorded)));
            tasks.get(tasks.size() - 1).valueProbe = probes.ofValue(each.mutant);
        }
        return tasks;
    }

    /**
     * Gives the tasks their recalled findings ahead of their turns. Under a quota that ends at the first without one, since
     * what comes of that decides whether the others are wanted.
     */
    static void takeRecalled(List<Task> tasks) {
        Set<Quota> open = new HashSet<>();
        for (Task task : tasks) {
            if (task.isPending() && !open.contains(task.quota) && !task.takeRecalled() && task.quota != null) {
                open.add(task.quota);
            }
        }
    }

    /** Whether it had one. It serves once, so a finding that is withdrawn is run. */
    boolean takeRecalled() {
        finding = recalled;
        recalled = null;
        return finding != null;
    }

    Result note(Scope scope, Result result) {
        List<Touches> all = touches.computeIfAbsent(scope, unused -> new ArrayList<>());
        all.add(result.touches);
        result.shares.forEach(share -> all.add(share.touches));
        return result;
    }

    List<Touches> touchesIn(Predicate<Scope> wanted) {
        List<Touches> all = new ArrayList<>();
        touches.keySet().stream().filter(wanted).forEach(scope -> all.addAll(touches.get(scope)));
        return all;
    }

    /** The same for tasks that must run in turn, since one may make the next needless. */
    Object turn() {
        return quota == null ? this : quota;
    }

    boolean isDetected() {
        Finding known = finding;
        return known != null && known.ruling.detected;
    }

    /** Whether its method is worse than the baseline has it, and detecting it would help to mend that. */
    boolean makesItsMethodWorse() {
        return recorded != null
                && finding != null
                && !isDetected()
                && !recorded.isMet()
                && recorded.tasks.size() >= recorded.enough;
    }

    /** Whether its method is decided without it. */
    boolean isNeedless() {
        return quota != null && quota.isMet();
    }

    boolean isPending() {
        return finding == null && !abandoned && !isNeedless();
    }
}
