package dev.mutcrap.worker.execute.tuned;

import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.ASSERT;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.CACHED;
import static dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Script;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Class A enters the mutant once in each class loader, B is spared and C is not. */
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

    @Test
    void aPassOfTheRestSuffices() {
        assertThat(statusWith((mutant, statics) -> PASS)).isEqualTo("SURVIVED");
        assertThat(wideRuns()).containsExactly("AC");
        assertThat(tasks.get(0).finding.passedForks).map(it -> it.traces.size()).containsExactly(2);
    }

    @Test
    void allRunIfTheRestLeavesSomethingNew() {
        holds = false;

        assertThat(statusWith((mutant, statics) -> PASS)).isEqualTo("SURVIVED");
        assertThat(wideRuns()).containsExactly("AC", "ABC");
        assertThat(tasks.get(0).finding.passedForks).map(it -> it.traces.size()).containsExactly(3);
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
