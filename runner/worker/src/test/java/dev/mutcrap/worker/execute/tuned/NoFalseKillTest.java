package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.ASSERT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.CACHED;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PASS;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PORT_TAKEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.tuned.TestFailure;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Script;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A test that fails for another reason than the mutant earns no kill. */
class NoFalseKillTest extends ScheduleTestBase {
    private static final Script ONCE = (mutant, statics) -> statics.add("ran") && mutant != 2 ? PASS : ASSERT;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aTestThatAlternatesIsJudgedByItsFirstRun(int minionCount) {
        threads = minionCount;
        Script alternates = (mutant, statics) -> statics.remove("odd") || !statics.add("odd") ? ASSERT : PASS;

        assertThat(run(3, test("A.turns", alternates))).containsOnly("SURVIVED");
        assertThat(warnings).singleElement().asString().contains("A.turns");
    }

    @Test
    void aTestThatPassesOnlyOnceStillDetectsWhatItChecks() {
        assertThat(run(3, test("A.a", ONCE))).containsExactly("SURVIVED", "KILLED", "SURVIVED");
    }

    @Test
    void itMeetsNoQuotaByItsSecondRun() {
        quota = new Task.Quota(1);

        assertThat(run(1, test("A.a", ONCE))).containsExactly("SURVIVED");
    }

    @Test
    void aTestThatNeedsAnEarlierOneSpeaksThroughItsClass() {
        test("A.fill", (mutant, statics) -> statics.add("full") ? PASS : CACHED);
        TestTrace sell = test("A.sell", (mutant, statics) -> statics.remove("full") && mutant != 2 ? PASS : ASSERT);

        assertThat(run(2, sell)).containsExactly("SURVIVED", "KILLED");
    }

    @Test
    void aTestThatNeedsAnEarlierClassSpeaksThroughItsFork() {
        test("A.fill", (mutant, statics) -> statics.add("full") ? PASS : CACHED);
        TestTrace sell = test("B.sell", (mutant, statics) -> statics.remove("full") && mutant != 2 ? PASS : ASSERT);

        assertThat(run(2, sell)).containsExactly("SURVIVED", "KILLED");
    }

    @ParameterizedTest
    @CsvSource({"ASSERT", "HANG"})
    void whatAMutantLeavesBehindKillsNoLaterOne(Outcome afterwards) {
        Script spoiled = (mutant, statics) -> {
            if (mutant == 1) {
                statics.add("spoiled");
                return ASSERT;
            }
            return statics.contains("spoiled") ? afterwards : PASS;
        };

        assertThat(run(3, test("A.a", spoiled))).containsExactly("KILLED", "SURVIVED", "SURVIVED");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.5,1", "0.5,2", "0.3,1", "0.3,2", "0.1,1", "0.1,2"})
    void aTestThatFailsAtRandomKillsNothing(double share, int seed) {
        Random random = new Random(seed);
        TestTrace flaky = test("A.flaky", (mutant, statics) -> random.nextDouble() < share ? ASSERT : PASS);

        assertThat(run(6, flaky, test("A.sharp", under(Map.of(6, ASSERT)))).subList(0, 5))
                .doesNotContain("KILLED");
        assertThat(killerOf(6)).isEqualTo("A.sharp");
    }

    @Test
    void aTestThatAlternatesEvenAcrossJvmsIsNamedAsFlaky() {
        AtomicInteger onDisk = new AtomicInteger();

        assertThat(run(3, test("A.turns", (mutant, statics) -> onDisk.incrementAndGet() % 2 == 0 ? ASSERT : PASS)))
                .containsOnly("SURVIVED");
        assertThat(warnings).singleElement().asString().contains("Flaky", "earn no kill", "A.turns");
    }

    @Test
    void aTestThatNeverPassesAgainLeavesOpenWhatNoOtherDetects() {
        assertThat(run(2, test("A.red", (mutant, statics) -> ASSERT), test("B.b", under(Map.of(2, ASSERT)))))
                .containsExactly("RUN_ERROR", "KILLED");
    }

    @Test
    void aTakenPortSendsTheClassToRunAloneAndTakesBackItsKills() {
        threads = 2;
        AtomicInteger collisions = new AtomicInteger(4);
        Script collides = (mutant, statics) -> {
            boolean crowded = mutant != 0 && collisions.getAndDecrement() > 0;
            return !crowded ? PASS : mutant == 1 ? ASSERT : PORT_TAKEN;
        };

        assertThat(run(2, test("A.serves", collides))).containsOnly("SURVIVED");
        assertThat(console).singleElement().asString().contains("ran alone", "A.serves");
    }

    @Test
    void anIdleMinionThatHoldsAPortMakesWayForANewJvm() {
        minions.fork.suite.moduleArgs.add("--module-path");
        TestTrace test = test("A.serves", (mutant, statics) -> {
            boolean taken = minions.started.stream().filter(it -> !it.ended).count() > 1;
            return taken ? PORT_TAKEN : statics.add("serving") && mutant == 2 ? ASSERT : PASS;
        });
        test.runsCodeOnce = true;

        assertThat(run(2, test)).containsExactly("SURVIVED", "KILLED");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTestThatWasRedInTheProfileFailsNoRunOfItsClass() {
        classesWithState.add("A");
        TestTrace red = test("A.red", (mutant, statics) -> ASSERT);
        red.failures.add(new TestFailure(red.id, "red", Failure.of(new AssertionError()), ""));

        assertThat(run(1, test("A.a", under(Map.of())))).containsExactly("SURVIVED");
        assertThat(warnings).isEmpty();
    }
}
