package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The traps that a faster runner can fall into. */
class TunedRunnerIT {
    private static final String TIMEOUT = "-DtimeoutConstant=2000";

    private static Project project;
    private static Report traps;
    private static String log;

    /** One thread, so that every mutant meets what the earlier ones left behind. */
    @BeforeAll
    static void analyse() {
        project = Project.copyOf("traps");
        traps = project.mutcrap("report", TIMEOUT, "-Dmutcrap.threads=1").succeeded();
        log = project.read("target/mutcrap-work/pit.log");
    }

    private static List<String> statuses(Report report, String method) {
        return Report.texts(report.method(method).get("mutants"), "/status");
    }

    @Test
    void noMutantFallsBackToPit() {
        assertThat(log).contains("mutcrap: running").doesNotContain("to PIT");
    }

    @Test
    void aMutantThatBreaksAStaticInitialiserKillsNoOtherMutant() {
        assertThat(statuses(traps, "traps.Sizes#unchecked")).containsOnly("SURVIVED");
        assertThat(statuses(traps, "traps.Door#open")).contains("KILLED");
        assertThat(statuses(traps, "traps.Door#unchecked")).containsOnly("SURVIVED");
    }

    @Test
    void whatAMutantLeavesBehindKillsNoOtherMutant() {
        assertThat(statuses(traps, "traps.Counter#balanced")).containsExactly("KILLED", "KILLED");
        assertThat(statuses(traps, "traps.Counter#unchecked")).containsOnly("SURVIVED");
    }

    @Test
    void aTestThatNeedsAnotherRunsWithItsClass() {
        assertThat(statuses(traps, "traps.Stock#sell")).containsOnly("KILLED");
        assertThat(statuses(traps, "traps.Stock#unchecked")).containsOnly("SURVIVED");
        assertThat(traps.texts("/warnings")).singleElement().asString().contains("traps.OrderedTest");
    }

    @Test
    void aTestThatPassesOnlyOnceInAJvmKillsOnlyWhatItChecks() {
        assertThat(statuses(traps, "traps.Counter#ticket")).containsOnly("KILLED");
        assertThat(statuses(traps, "traps.Counter#uncheckedTicket")).containsOnly("SURVIVED");
    }

    @Test
    void aClassThatMockitoRetransformsKeepsItsMutants() {
        assertThat(statuses(traps, "traps.Spied$First#twice")).containsOnly("KILLED");
        assertThat(statuses(traps, "traps.Spied$Second#thrice")).containsOnly("KILLED");
    }

    @Test
    void aSlowSetUpIsNoDeadline() {
        assertThat(statuses(traps, "traps.Rates#unchecked")).containsOnly("SURVIVED");
    }

    @Test
    void parameterizedDynamicAndNestedTestsKill() {
        for (String method : List.of("parameterized", "dynamic", "nested")) {
            assertThat(Report.texts(traps.method("traps.Forms#" + method).get("mutants"), "/kill"))
                    .containsExactly("assertion", "assertion");
        }
    }

    @Test
    void aLongLoopIsNotTakenForAnEndlessOne() {
        assertThat(statuses(traps, "traps.Loops#spin")).containsOnly("SURVIVED");
        assertThat(statuses(traps, "traps.Loops#warmUp")).containsOnly("SURVIVED");
    }

    @Test
    void endlessLoopsAndWaitsAreDeadlines() {
        assertThat(statuses(traps, "traps.Loops#drain")).contains("TIMED_OUT");
        assertThat(statuses(traps, "traps.Loops#handOver")).containsExactly("TIMED_OUT", "SURVIVED");
    }

    /** In the classes left out, PIT's own minions give kills that no mutant earned, or lose mutants. */
    @Test
    void pitsOwnMinionsGiveTheSameStatusesElsewhere() {
        Report stock = project.mutcrap(
                        "report",
                        TIMEOUT,
                        "-Dmutcrap.runner=stock",
                        "-DexcludedClasses=traps.Counter,traps.Door,traps.Stock,traps.Spied*")
                .succeeded();

        Map<String, String> expected = traps.mutants("status").entrySet().stream()
                .filter(mutant -> !mutant.getKey().matches("traps.(Counter|Door|Stock|Spied).*"))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        assertThat(stock.mutants("status")).isEqualTo(expected);
    }

    @Test
    void aSpringContextStartsOnUnmutatedCodeAndOutsideTheTimeout() {
        Project spring = Project.copyOf("spring");

        Report report = spring.mutcrap("report", "-DtimeoutConstant=1000", "-Dmutcrap.threads=1")
                .succeeded();

        assertThat(statuses(report, "greeter.Greeter#greet")).containsOnly("KILLED");
        assertThat(statuses(report, "greeter.Greeter#unchecked")).containsOnly("SURVIVED");
        assertThat(statuses(report, "greeter.Application#greeting")).containsOnly("SURVIVED");
        assertThat(spring.read("target/mutcrap-work/pit.log"))
                .contains("mutcrap: running")
                .doesNotContain("to PIT");
    }
}
