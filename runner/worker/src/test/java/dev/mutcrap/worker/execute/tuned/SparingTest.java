package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.ASSERT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.CACHED;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Script;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unless a test has its own, class A enters the mutant once in each class loader, B is spared and C is not. */
class SparingTest extends ScheduleTestBase {
    private Script first = (mutant, statics) -> statics.add("made") ? PASS : CACHED;
    private boolean holds = true;

    @BeforeEach
    void spareB() {
        sparing = new Sparing() {
            @Override
            public Optional<Scope> rest(Scope all) {
                return Optional.of(all.sparing(Set.of("B")));
            }

            @Override
            public boolean holdsBeside(Scope rest) {
                return holds;
            }
        };
    }

    private String statusWith(Script last) {
        minions.add("A.a", SLOW, first);
        test("B.b", (mutant, statics) -> {
            statics.add("B has run");
            return PASS;
        });
        test("C.c", last);
        return run(1, minions.fork.tracesOf("A").get(0)).get(0);
    }

    /** The classes of each run of several under the mutant. */
    private List<String> wideRuns() {
        return minions.trials.stream()
                .filter(it -> it.mutant != 0 && it.classes.size() > 1)
                .map(it -> String.join("", it.classes) + (it.freshLoader ? "" : " in a JVM"))
                .collect(Collectors.toList());
    }

    /** The number of tests in each. */
    private Stream<Integer> passedForks() {
        return tasks.get(0).finding.passed.stream()
                .filter(it -> it.width == Scope.Width.FORK)
                .map(it -> it.traces.size());
    }

    private void passedBefore(TestTrace... traces) {
        sparing = new Sparing() {
            @Override
            public boolean hasPassed(TestTrace trace) {
                return List.of(traces).contains(trace);
            }
        };
    }

    @Test
    void aTestThatHasPassedBeforeDoesNotRun() {
        TestTrace old = test("A.a", under(Map.of()));
        TestTrace edited = test("B.b", under(Map.of(2, ASSERT)));
        passedBefore(old);

        assertThat(run(2, old, edited)).containsExactly("SURVIVED", "KILLED");
        assertThat(minions.trials).allMatch(it -> it.classes.equals(List.of("B")));
    }

    @ParameterizedTest
    @CsvSource({"false, KILLED", "true, SURVIVED"})
    void aClassWithStateRunsUnlessItHasPassedAsAWhole(boolean asAWhole, String status) {
        classesWithState.add("A");
        TestTrace setUp = test("A", under(Map.of()));
        TestTrace computes = test("A.computes", under(Map.of()));
        TestTrace checks = test("A.checks", under(Map.of(1, ASSERT)));
        passedBefore(computes, checks, asAWhole ? setUp : checks);

        assertThat(run(1, computes)).containsExactly(status);
    }

    @Test
    void aTestThatHasPassedRunsAfterAllIfItMayHaveBecomeTheFirstToMakeSomething() {
        TestTrace maker = test("A.a", (mutant, statics) -> statics.add("made") ? PASS : CACHED);
        test("Z.z", under(Map.of(1, ASSERT)));
        sparing = new Sparing() {
            @Override
            public boolean hasPassed(TestTrace trace) {
                return trace.equals(maker);
            }

            @Override
            public boolean mayHideDoubt(Set<Fork> inDoubt) {
                return inDoubt.isEmpty();
            }
        };

        assertThat(run(1, maker)).containsExactly("KILLED");
    }

    @Test
    void aSecondLookSparesNoTest() {
        recorded = new Task.Quota(1);
        TestTrace test = test("A.a", under(Map.of(1, ASSERT)));
        passedBefore(test);

        assertThat(run(1, test)).containsExactly("KILLED");
    }

    @Test
    void noPassIsKeptOfAClassWithATestInDoubt() {
        classesWithState.add("A");
        AtomicInteger runs = new AtomicInteger();
        // Only by itself does it miss the mutant.
        test("A", (mutant, statics) -> {
            runs.incrementAndGet();
            return PASS;
        });
        TestTrace test = test("A.a", (mutant, statics) -> runs.getAndSet(0) > 0 ? PASS : CACHED);

        assertThat(run(1, test)).containsExactly("SURVIVED");
        assertThat(tasks.get(0).finding.passed).map(it -> it.width).containsExactly(Scope.Width.FORK);
    }

    @Test
    void aPassOfTheRestSuffices() {
        assertThat(statusWith((mutant, statics) -> PASS)).isEqualTo("SURVIVED");
        assertThat(wideRuns()).containsExactly("AC");
        assertThat(passedForks()).containsExactly(2);
    }

    @Test
    void allRunIfTheRestLeavesSomethingNew() {
        holds = false;

        assertThat(statusWith((mutant, statics) -> PASS)).isEqualTo("SURVIVED");
        assertThat(wideRuns()).containsExactly("AC", "ABC");
        assertThat(passedForks()).containsExactly(3);
    }

    @Test
    void aFailureForLackOfASparedClassIsNoKillAndNoFaultOfTheTest() {
        assertThat(statusWith((mutant, statics) -> statics.contains("B has run") ? PASS : ASSERT))
                .isEqualTo("SURVIVED");
        assertThat(wideRuns()).containsExactly("AC", "ABC");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aClassThatIsNotSparedStillKills() {
        assertThat(statusWith((mutant, statics) -> mutant == 1 ? ASSERT : PASS)).isEqualTo("KILLED");
        assertThat(killerOf(1)).isEqualTo("C.c");
    }

    @Test
    void theRestGetsANewJvmIfANewLoaderDoesNotEnterTheMutant() {
        first = (mutant, statics) ->
                !statics.contains(ScriptedMinions.IN_LOADER) && statics.add("made") ? PASS : CACHED;

        assertThat(statusWith((mutant, statics) -> PASS)).isEqualTo("SURVIVED");
        assertThat(wideRuns()).containsExactly("AC", "AC in a JVM");
    }
}
