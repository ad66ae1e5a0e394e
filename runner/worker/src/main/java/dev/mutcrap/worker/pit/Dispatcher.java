package dev.mutcrap.worker.pit;

import dev.mutcrap.shim.bridge.Messages.Candidate;
import dev.mutcrap.shim.bridge.Messages.Covered;
import dev.mutcrap.shim.bridge.Messages.Plan;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.Events;
import dev.mutcrap.worker.execute.Task;
import dev.mutcrap.worker.execute.TunedRunner;
import dev.mutcrap.worker.scan.Mutations;
import dev.mutcrap.worker.scan.Project;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** Sends each of PIT's mutants one way: skipped as Rust plans, through the tuned runner, or on to PIT's own minions. */
final class Dispatcher {
    private final NativeRun run;
    private final Project project;
    private final Optional<TunedRunner> tuned;
    private final Witnesses witnesses;
    private final Events events;
    private final boolean showsCoveringTests;
    private final Set<MutationIdentifier> skipped = new HashSet<>();
    private final Set<MutationIdentifier> leftToPit = new HashSet<>();

    Dispatcher(
            NativeRun run,
            Project project,
            Optional<TunedRunner> tuned,
            Witnesses witnesses,
            Events events,
            Collection<String> pitFormats) {
        this.run = run;
        this.project = project;
        this.tuned = tuned;
        this.witnesses = witnesses;
        this.events = events;
        // PIT's XML writer escapes every covering test's name only to leave it out, which takes seconds.
        this.showsCoveringTests = !pitFormats.stream().allMatch("XML"::equalsIgnoreCase);
    }

    /**
     * Returns a result for each mutant that PIT must not run.
     *
     * @param history the user's history plugin, which gets the wanted mutants and returns those that it does not know
     */
    List<MutationResult> dispatch(
            List<MutationDetails> mutants, Covered covered, UnaryOperator<List<MutationDetails>> history) {
        Plan plan = run.mutants(candidates(mutants), covered);
        plan.skip.forEach(ticket -> skipped.add(mutants.get(ticket).getId()));
        List<MutationDetails> wanted =
                history.apply(mutants.stream().filter(it -> !isSkipped(it)).collect(Collectors.toList()));

        Map<MutationIdentifier, Task.Quota> quotas = new HashMap<>();
        plan.quotas.forEach(planned -> {
            Task.Quota quota = new Task.Quota(planned.enough);
            planned.tickets.forEach(ticket -> quotas.put(mutants.get(ticket).getId(), quota));
        });
        List<Task> tasks = new ArrayList<>();
        wanted.stream()
                .filter(it -> !it.getTestsInOrder().isEmpty())
                .forEach(it -> tasks.add(new Task(tasks.size() + 1, it, quotas.get(it.getId()))));
        events.expect(tasks.size());
        tuned.ifPresent(runner -> runner.run(tasks));

        List<MutationResult> results = new ArrayList<>();
        for (Task task : tasks) {
            Optional<MutationResult> result = task.result(showsCoveringTests);
            if (result.isPresent()) {
                results.add(result.get());
                witnesses.add(task.mutant.getId(), task.evidence());
            } else if (task.isNeedless()) {
                skipped.add(task.mutant.getId());
            } else {
                leftToPit.add(task.mutant.getId());
            }
        }
        // Any status but NOT_STARTED keeps PIT from running a mutant. These results are withheld from all reports.
        MutationStatusTestPair placeholder = MutationStatusTestPair.notAnalysed(0, DetectionStatus.STARTED, List.of());
        mutants.stream()
                .filter(this::isSkipped)
                .forEach(mutant -> results.add(new MutationResult(mutant, placeholder)));
        return results;
    }

    private List<Candidate> candidates(List<MutationDetails> mutants) {
        Mutations mutations = new Mutations(project);
        List<Candidate> candidates = new ArrayList<>();
        for (MutationDetails mutant : mutants) {
            Candidate candidate = new Candidate();
            candidate.method = Mutations.methodOf(mutant.getId().getLocation());
            candidate.mutation = mutations.describe(mutant);
            candidate.covered = !mutant.getTestsInOrder().isEmpty();
            candidates.add(candidate);
        }
        return candidates;
    }

    boolean isSkipped(MutationDetails mutant) {
        return skipped.contains(mutant.getId());
    }

    /** Counts the results of PIT's own minions towards the progress. */
    void reported(MutationResult result) {
        if (leftToPit.remove(result.getDetails().getId())) {
            events.advance(1);
        }
    }
}
