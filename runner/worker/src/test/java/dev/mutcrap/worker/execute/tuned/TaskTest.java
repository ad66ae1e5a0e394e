package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.worker.plan.Plan;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.ProfileTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pitest.mutationtest.engine.MutationDetails;

class TaskTest extends ProfileTestBase {
    @Test
    void eachMutantOfAPlanGetsANumberItsProbesAndItsQuota() {
        List<MutationDetails> mutants = mutants("MATH");
        Plan plan = new Plan(2, List.of(0), List.of(1));
        plan.toRun.add(new Plan.ToRun(mutants.get(0), 0, null));
        plan.toRun.add(new Plan.ToRun(mutants.get(1), null, 0));

        List<Task> tasks = Task.of(plan, probes);

        assertThat(tasks).map(it -> it.number).containsExactly(1, 2);
        assertThat(tasks).map(Task::isNeedless).containsExactly(true, false);
        assertThat(tasks).allSatisfy(task -> {
            assertThat(task.probe).isEqualTo(probes.of(task.mutant));
            assertThat(task.valueProbe).isPresent().isEqualTo(probes.ofValue(task.mutant));
        });
    }

    @Test
    void aTestRunsIfTheMutantComputesAnotherValueInItOrItIsTooLongToTell() {
        MutationDetails product = mutants("MATH").get(0);
        cover(product, "A.same", "A.other", "A.long");
        Plan plan = new Plan(1, List.of(), List.of());
        plan.toRun.add(new Plan.ToRun(product, null, null));
        Stretch endless = stretch("A.long");
        endless.steps = Values.MAX_STEPS + 1;
        Fork fork = fork(
                stretch("A.same"), stretch("A.other", probes.ofValue(product).getAsInt()), endless);

        assertThat(new CoveringTests(List.of(fork), scope -> false)
                        .affectedBy(Task.of(plan, probes).get(0)))
                .map(it -> it.name)
                .containsExactly("A.other", "A.long");
    }
}
