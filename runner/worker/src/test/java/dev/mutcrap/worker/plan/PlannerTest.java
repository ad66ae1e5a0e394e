package dev.mutcrap.worker.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.Listener;
import dev.mutcrap.shim.bridge.Engine;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.Open;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.mutants.Mutant;
import dev.mutcrap.worker.mutants.Mutants;
import dev.mutcrap.worker.mutants.Mutations;
import dev.mutcrap.worker.profile.Profile;
import dev.mutcrap.worker.scan.Codebase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.classinfo.ClassName;
import org.pitest.coverage.NoCoverage;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.History;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.mutationtest.incremental.NullHistory;

/** The real rules decide, and each decision becomes its part of the plan. */
class PlannerTest {
    private final Open open = new Open();
    private final List<Mutant> mutants = new ArrayList<>();
    private final List<MethodFacts> methods = new ArrayList<>();
    private final List<MutationResult> remembered = new ArrayList<>();
    private boolean dryRun;

    @TempDir
    Path folder;

    private MutationDetails mutant(String method, int complexity, boolean covered) {
        Location location = Location.location(ClassName.fromString("shop.Cart"), method, "()I");
        MethodFacts facts = new MethodFacts();
        facts.id = Listener.methodOf(location);
        facts.complexity = complexity;
        methods.add(facts);
        MutationDetails mutant =
                new MutationDetails(new MutationIdentifier(location, mutants.size(), "Math"), "Cart.java", "", 1, 0);
        if (covered) {
            mutant.addTestsInOrder(List.of(new TestInfo("shop.CartTest", "adds", 1, Optional.empty(), 1)));
        }
        mutants.add(new Mutant(mutant, new Mutations(new Codebase(new Job())).describe(mutant)));
        return mutant;
    }

    private Plan plan() {
        open.root = folder.toString();
        History history = new NullHistory() {
            @Override
            public List<MutationResult> analyse(List<MutationDetails> all) {
                return remembered;
            }
        };
        try (NativeRun run = Engine.load(null, folder).open(open)) {
            run.addMethods(methods);
            return new Planner(history, dryRun, run)
                    .plan(
                            new Mutants(mutants, Set.of(), Optional.empty()),
                            new Profile(List.of(), 0, new NoCoverage(), Optional.empty()));
        }
    }

    @Test
    void aCoveredMutantRunsAndAnUncoveredOneIsKnown() {
        MutationDetails covered = mutant("price", 6, true);
        MutationDetails uncovered = mutant("price", 6, false);

        Plan plan = plan();

        assertThat(plan.toRun).singleElement().matches(it -> it.mutant.equals(covered) && it.quota == null);
        assertThat(plan.known).singleElement().matches(it -> it.getDetails().equals(uncovered));
        assertThat(plan.known.get(0).getStatus()).isEqualTo(DetectionStatus.NO_COVERAGE);
    }

    @Test
    void underFastAHarmlessMethodIsLeftOutAndARiskyOneGetsAQuota() {
        open.settings = Map.of("fast", "true");
        mutant("size", 1, true);
        MutationDetails risky = mutant("price", 6, true);

        Plan plan = plan();

        assertThat(plan.total).isEqualTo(2);
        assertThat(plan.known).isEmpty();
        assertThat(plan.toRun).extracting(it -> it.mutant).containsExactly(risky);
        assertThat(plan.quotas.get(plan.toRun.get(0).quota)).isEqualTo(1);
    }

    @Test
    void whatTheUsersHistoryRemembersIsKnownWithItsKillingTest() {
        remembered.add(new MutationResult(
                mutant("price", 6, true), new MutationStatusTestPair(0, DetectionStatus.KILLED, "adds")));
        MutationDetails forgotten = mutant("price", 6, true);
        remembered.add(new MutationResult(
                forgotten, MutationStatusTestPair.notAnalysed(0, DetectionStatus.NOT_STARTED, List.of())));

        Plan plan = plan();

        assertThat(plan.known).containsExactly(remembered.get(0));
        assertThat(plan.toRun).extracting(it -> it.mutant).containsExactly(forgotten);
    }

    @Test
    void aDryRunStartsNothing() {
        dryRun = true;
        mutant("price", 6, true);
        mutant("price", 6, false);

        Plan plan = plan();

        assertThat(plan.toRun).isEmpty();
        assertThat(plan.known)
                .extracting(MutationResult::getStatus)
                .containsExactly(DetectionStatus.NOT_STARTED, DetectionStatus.NOT_STARTED);
    }
}
