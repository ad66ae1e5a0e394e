package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.ASSERT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.CACHED;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PASS;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.THROW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Script;
import dev.mutcrap.worker.profile.ProfileTestBase;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** A mutant that the build's run would detect does not survive in a shared JVM. */
class NoFalseSurvivorTest extends ScheduleTestBase {
    /** Makes its value once, and checks it every time. Mutant 1 makes it wrong. */
    private static final Script MEMO = (mutant, statics) -> {
        if (!statics.add("made")) {
            return statics.contains("wrong") ? ASSERT : CACHED;
        }
        return mutant == 1 && statics.add("wrong") ? ASSERT : PASS;
    };

    /** Leaves what mutant 1 has made wrong, and checks nothing. */
    private static final Script COMPUTES = (mutant, statics) -> {
        statics.remove("wrong");
        statics.add(mutant == 1 ? "wrong" : "right");
        return PASS;
    };

    private static final Script CHECKS = (mutant, statics) -> statics.contains("wrong") ? ASSERT : PASS;

    @Test
    void codeThatRunsOnceGetsANewClassLoader() {
        assertThat(run(2, test("A.a", MEMO))).containsExactly("KILLED", "SURVIVED");
        assertThat(minions.started).hasSize(1);
        assertThat(warnings).isEmpty();
    }

    @Test
    void noSharedJvmIsTriedWhereTheProfileShowsThatItWouldNotEnterTheMutant() {
        TestTrace maker = test("A.a", MEMO);
        ProfileTestBase.hitOnlyAtFirst(maker);

        assertThat(run(2, maker)).containsExactly("KILLED", "SURVIVED");
        assertThat(minions.trials).allMatch(it -> it.freshLoader);
    }

    @Test
    void aTestThatEntersItEveryTimeIsStillTriedThere() {
        TestTrace maker = test("A.a", (mutant, statics) -> statics.add("made") ? PASS : CACHED);
        ProfileTestBase.hitOnlyAtFirst(maker);

        assertThat(run(1, maker, test("B.b", under(Map.of(1, ASSERT))))).containsExactly("KILLED");
        assertThat(minions.trials).noneMatch(it -> it.freshLoader);
    }

    @Test
    void allTestsGoToANewJvmAsSoonAsOneFailsInANewClassLoaderWithoutTheMutant() {
        TestTrace maker =
                test("A.a", (mutant, statics) -> statics.add("made") ? COMPUTES.run(mutant, statics) : CACHED);
        test("B.b", (mutant, statics) -> statics.contains(ScriptedMinions.IN_LOADER) ? THROW : PASS);
        test("C.c", CHECKS);

        assertThat(run(2, maker)).containsExactly("KILLED", "SURVIVED");
        assertThat(minions.trials)
                .filteredOn(it -> it.freshLoader && it.classes.size() > 1)
                .hasSize(1);
    }

    @Test
    void aSlowPassInANewClassLoaderGivesTheMutantMoreTime() {
        assertThat(run(1, minions.add("A.a", 5000, MEMO))).containsExactly("KILLED");
        assertThat(minions.timeouts.get(minions.timeouts.size() - 1)).isGreaterThan(10_000);
    }

    @Test
    void whatOnlyANewJvmForgetsGetsThat() {
        Script ofLibrary =
                (mutant, statics) -> statics.contains(ScriptedMinions.IN_LOADER) ? CACHED : MEMO.run(mutant, statics);

        assertThat(run(2, test("A.a", ofLibrary))).containsExactly("KILLED", "SURVIVED");
    }

    @Test
    void aModuleIsNeverTakenOutOfItsLoader() {
        minions.fork.suite.moduleArgs.add("--module-path");

        assertThat(run(1, test("A.a", MEMO))).containsExactly("KILLED");
        assertThat(minions.trials).noneMatch(it -> it.freshLoader);
    }

    @Test
    void aLaterClassMayCheckWhatWasMadeOnce() {
        TestTrace maker =
                test("A.a", (mutant, statics) -> statics.add("made") ? COMPUTES.run(mutant, statics) : CACHED);
        test("B.b", CHECKS);

        assertThat(run(2, maker)).containsExactly("KILLED", "SURVIVED");
        assertThat(killerOf(1)).isEqualTo("B.b");
    }

    @Test
    void aGuardBeforeCodeThatRunsOnceGetsANewClassLoaderToo() {
        TestTrace test = test("A.a", (mutant, statics) -> statics.add("made") && mutant == 1 ? THROW : PASS);
        test.runsCodeOnce = true;

        assertThat(run(1, test)).containsExactly("KILLED");
    }

    @Test
    void aLaterTestOfAClassWithStateIsHeard() {
        classesWithState.add("A");
        TestTrace computes = test("A.computes", COMPUTES);
        test("A.checks", (mutant, statics) -> statics.remove("wrong") ? ASSERT : PASS);

        assertThat(run(2, computes)).containsExactly("KILLED", "SURVIVED");
    }

    @Test
    void codeThatASetUpReachesRunsWithItsClass() {
        TestTrace setUp = test("A", COMPUTES);
        test("A.checks", (mutant, statics) -> statics.remove("wrong") ? ASSERT : PASS);

        assertThat(run(2, setUp)).containsExactly("KILLED", "SURVIVED");
    }

    @Test
    void aSurvivorThatWouldMakeItsMethodWorseGetsMoreLooks() {
        recorded = new Task.Quota(1);
        AtomicInteger runs = new AtomicInteger();

        assertThat(run(
                        1,
                        test(
                                "A.a",
                                (mutant, statics) -> mutant == 1 && runs.incrementAndGet() % 2 == 0 ? ASSERT : PASS)))
                .containsExactly("KILLED");
        assertThat(warnings).singleElement().asString().contains("some runs only", "A.a");
    }

    @Test
    void aSurvivorOfAMethodThatIsNoWorseGetsNone() {
        recorded = new Task.Quota(1);
        run(2, test("A.a", under(Map.of(2, ASSERT))));

        assertThat(minions.mutantsRun()).containsOnlyOnce(1);
    }
}
