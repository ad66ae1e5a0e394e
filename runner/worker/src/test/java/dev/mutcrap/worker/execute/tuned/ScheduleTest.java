package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.ASSERT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.EXIT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.HANG;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.LOOP;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.THROW;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.VANISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.profile.TestTrace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the tuned runner does with tests that are well-behaved. */
class ScheduleTest extends ScheduleTestBase {
    private TestTrace[] passing(int count, int millis) {
        return IntStream.range(0, count)
                .mapToObj(i -> minions.add("A.test" + i, millis, under(Map.of())))
                .toArray(TestTrace[]::new);
    }

    private List<Integer> sizesOfMutatedRuns() {
        return minions.trials.stream()
                .filter(it -> it.mutant != 0)
                .map(it -> it.tests.size())
                .collect(Collectors.toList());
    }

    @Test
    void eachWayToEndGivesPitsStatus() {
        assertThat(run(6, test("A.a", under(Map.of(1, ASSERT, 2, VANISH, 3, LOOP, 4, HANG, 5, EXIT)))))
                .containsExactly("KILLED", "SURVIVED", "TIMED_OUT", "TIMED_OUT", "RUN_ERROR", "SURVIVED");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aKillComesTwiceAroundAPassAndASurvivorRunsOnce() {
        run(3, test("A.a", under(Map.of(2, ASSERT, 3, ASSERT))));

        assertThat(minions.mutantsRun()).containsExactly(0, 1, 2, 0, 0, 2, 2, 3, 0, 3);
        assertThat(minions.started).hasSize(1);
    }

    @Test
    void aParameterizedTestRunsWholeUntilItIsSteadyAndThenUpToItsFailure() {
        run(2, test("A.[class:A]/[test-template:a]", under(Map.of(1, ASSERT, 2, ASSERT))));

        assertThat(minions.mutantsRun()).containsExactly(0, 1, 0, 0, 1, 1, 2, 0, 2);
        assertThat(minions.trials).allMatch(it -> it.endsAtFailure == (it.mutant != 0));
        assertThat(minions.trials).filteredOn(it -> !it.lastCase.isEmpty()).containsExactly(minions.trials.get(7));
    }

    @Test
    void theLatestKillerIsTriedFirst() {
        run(2, test("A.idle", under(Map.of())), test("A.sharp", under(Map.of(1, ASSERT, 2, ASSERT))));

        assertThat(minions.trials).filteredOn(it -> it.mutant == 2).allMatch(it -> it.tests.equals(List.of("sharp")));
        assertThat(killerOf(2)).isEqualTo("A.sharp");
    }

    @Test
    void onlyAnAttemptThatCountsGetsTheWholeTime() {
        run(1, test("A.a", under(Map.of(1, LOOP))));

        assertThat(List.of(minions.timeouts.get(1), minions.timeouts.get(4))).containsExactly(1100L, 3100L);
        assertThat(minions.trials.get(1).graceNanos).isZero();
        assertThat(minions.trials.get(4).graceNanos).isEqualTo(300_000_000L);
    }

    @Test
    void aMetQuotaSparesTheRest() {
        quota = new Task.Quota(2);

        assertThat(run(4, test("A.a", under(Map.of(1, ASSERT, 3, ASSERT)))))
                .containsExactly("KILLED", "SURVIVED", "KILLED", "none");
    }

    @Test
    void underEarnedAnExceptionEndsNothingAndMeetsNoQuota() {
        policy = "earned-v1";
        quota = new Task.Quota(1);

        assertThat(run(3, test("A.a", under(Map.of(1, THROW, 2, THROW))), test("A.b", under(Map.of(2, ASSERT)))))
                .containsExactly("KILLED", "KILLED", "none");
        assertThat(killerOf(2)).isEqualTo("A.b");
    }

    @Test
    void aTestInWhichTheJvmEndsHidesNoAssertion() {
        assertThat(run(1, test("A.a", under(Map.of(1, EXIT))), test("A.b", under(Map.of(1, ASSERT)))))
                .containsExactly("KILLED");
    }

    @Test
    void aBatchThatTheJvmRefusesRunsMutantByMutant() {
        AtomicInteger definitions = new AtomicInteger();
        // The batch, then the first mutant's class without it and with it.
        minions.takes = bytes -> !Set.of(1, 3).contains(definitions.incrementAndGet());

        assertThat(run(2, test("A.a", under(Map.of(2, ASSERT))))).containsExactly("NON_VIABLE", "KILLED");
    }

    @Test
    void aClassThatTheJvmRefusesEvenUnmutatedGetsNoResult() {
        minions.takes = bytes -> false;

        assertThat(run(2, test("A.a", under(Map.of())))).containsExactly("none", "none");
    }

    @Test
    void quickTestsAreScreenedInGrowingGroups() {
        run(1, passing(50, 1));

        assertThat(sizesOfMutatedRuns()).containsExactly(1, 8, 32, 9);
    }

    @Test
    void aGroupStaysQuick() {
        run(1, passing(6, 90));

        assertThat(sizesOfMutatedRuns()).containsExactly(1, 2, 2, 1);
    }

    @Test
    void theTestThatFailsAGroupIsTriedFirstAndAlone() {
        List<TestTrace> tests = new ArrayList<>(List.of(passing(4, 1)));
        tests.add(minions.add("B.sharp", 1, under(Map.of(1, ASSERT))));

        assertThat(run(1, tests.toArray(TestTrace[]::new))).containsExactly("KILLED");
        assertThat(sizesOfMutatedRuns()).containsExactly(1, 4, 1, 1, 1);
    }

    @Test
    void aGroupThatHangsIsTriedTestByTest() {
        List<TestTrace> tests = new ArrayList<>(List.of(passing(3, 1)));
        tests.add(minions.add("A.stuck", 1, under(Map.of(1, HANG))));

        assertThat(run(1, tests.toArray(TestTrace[]::new))).containsExactly("TIMED_OUT");
    }
}
