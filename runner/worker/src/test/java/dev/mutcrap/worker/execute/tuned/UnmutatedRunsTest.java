package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnmutatedRunsTest extends SlotTestBase {
    private final Remarks remarks = new Remarks();
    private final MinionSlot slot = slot();
    private TestReliability tests = new TestReliability(false, remarks);

    @TempDir
    Path folder;

    private boolean passes(Scope scope) throws IOException {
        MadeUpModule module = new MadeUpModule(folder);
        try (NativeRun run = module.open()) {
            return new UnmutatedRuns(slot, tests, new Judge(run, new Codebase(module.job)), remarks)
                    .passes(task, scope);
        }
    }

    @Test
    void aFailureThatHealsPutsItsClassInDoubtAndASecondEndsItsUse() throws IOException {
        Scope first = test("A.first", 50, Outcome.ASSERT);
        Scope second = test("A.second", 50, Outcome.ASSERT);

        assertThat(passes(first)).isTrue();
        assertThat(tests.doubts(first)).isTrue();
        assertThat(passes(second)).isFalse();
        assertThat(tests.isUnusable(first)).isTrue();
    }

    @Test
    void besideOtherMinionsItIsPutOff() throws IOException {
        tests = new TestReliability(true, remarks);
        Scope scope = test("A.one", 50, Outcome.ASSERT);

        assertThat(passes(scope)).isFalse();
        assertThat(tests.mayRun(scope)).isFalse();
    }

    @Test
    void aMinionThatDiedSaysNothingAgainstItsTest() throws IOException {
        Scope scope = test("A.one", 50, Outcome.EXIT);

        assertThat(passes(scope)).isTrue();
        assertThat(tests.doubts(scope)).isFalse();
    }

    @Test
    void aMinionThatAMutantHasBrokenIsReplaced() throws IOException {
        Scope scope = Scope.of(minions.fork, minions.add("A.one", 50, (mutant, statics) -> {
            if (mutant != 0) {
                statics.add("left");
            }
            return statics.isEmpty() ? Outcome.PASS : Outcome.ASSERT;
        }));
        slot.runMutated(task, scope, id -> false, true);

        assertThat(passes(scope)).isTrue();
        assertThat(minions.started).hasSize(2);
    }

    @Test
    void aTestThatNeverPassesAndOneThatFailsInANewLoaderAreGivenUp() throws IOException {
        Scope red = Scope.of(minions.fork, minions.add("A.red", 50, (mutant, statics) -> Outcome.ASSERT));
        test("B.one", 50, Outcome.ASSERT);
        Scope fresh = Scope.ofClass(minions.fork, "B", Scope.Place.NEW_LOADER);

        assertThat(List.of(passes(red), passes(fresh))).containsOnly(false);
        assertThat(List.of(red, fresh)).allMatch(tests::isUnusable);
    }
}
