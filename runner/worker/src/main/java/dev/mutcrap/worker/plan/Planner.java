package dev.mutcrap.worker.plan;

import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.Messages.Candidate;
import dev.mutcrap.shim.bridge.Messages.Candidates;
import dev.mutcrap.shim.bridge.Messages.Covered;
import dev.mutcrap.shim.bridge.Messages.Decision;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.mutants.Mutant;
import dev.mutcrap.worker.mutants.Mutants;
import dev.mutcrap.worker.pit.Pit;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.profile.TestProfile;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.config.ExecutionMode;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** The stage that asks Rust what to do about each mutant. */
public final class Planner {
    private final History history;
    private final boolean dryRun;
    private final NativeRun run;

    public Planner(Pit pit, NativeRun run) {
        this(pit.history.store, pit.options.mode() == ExecutionMode.DRY_RUN, run);
    }

    Planner(History history, boolean dryRun, NativeRun run) {
        this.history = history;
        this.dryRun = dryRun;
        this.run = run;
    }

    public Plan plan(Mutants found, Profile profile) {
        List<Mutant> mutants = found.all;
        Map<MutationIdentifier, MutationResult> remembered = remembered(found);
        Candidates question = new Candidates();
        question.candidates = mutants.stream()
                .map(mutant -> candidate(mutant, remembered.get(mutant.details.getId()), found))
                .collect(Collectors.toList());
        question.thinned = found.thinned;
        question.covered = covered(profile);
        question.dryRun = dryRun;
        Messages.Plan answer = run.plan(question);

        Plan plan = new Plan(mutants.size(), answer.quotas, answer.recorded);
        for (int at = 0; at < mutants.size(); at++) {
            MutationDetails mutant = mutants.get(at).details;
            Decision decision = answer.decisions.get(at);
            if (decision.run != null) {
                plan.toRun.add(new Plan.ToRun(mutant, decision.run.quota, decision.run.recorded));
            } else if (decision.known != null) {
                plan.known.add(known(mutant, DetectionStatus.valueOf(decision.known), remembered.get(mutant.getId())));
            }
        }
        return plan;
    }

    /** What the user's history plugin says of the mutants. */
    private Map<MutationIdentifier, MutationResult> remembered(Mutants found) {
        return history
                .analyse(found.all.stream()
                        .map(it -> it.details)
                        .filter(found::isForPit)
                        .collect(Collectors.toList()))
                .stream()
                .collect(Collectors.toMap(it -> it.getDetails().getId(), it -> it, (first, again) -> first));
    }

    private static Candidate candidate(Mutant mutant, MutationResult remembered, Mutants found) {
        Candidate candidate = new Candidate();
        candidate.method = Listener.methodOf(mutant.details.getId().getLocation());
        candidate.mutation = mutant.mutation;
        candidate.covered = !mutant.details.getTestsInOrder().isEmpty();
        candidate.remembered =
                remembered == null ? null : remembered.getStatus().name();
        candidate.forThreshold = found.isForThreshold(mutant.details);
        return candidate;
    }

    private static Covered covered(Profile profile) {
        Covered covered = new Covered();
        for (TestProfile test : profile.tests) {
            test.methods.ifPresent(methods -> {
                covered.tests.add(test.testClass);
                covered.methods.addAll(methods);
            });
        }
        return covered;
    }

    /** A remembered result also names its killing test, for PIT's reports. */
    private static MutationResult known(MutationDetails mutant, DetectionStatus status, MutationResult remembered) {
        return remembered != null && remembered.getStatus() == status
                ? remembered
                : new MutationResult(mutant, MutationStatusTestPair.notAnalysed(0, status, List.of()));
    }
}
