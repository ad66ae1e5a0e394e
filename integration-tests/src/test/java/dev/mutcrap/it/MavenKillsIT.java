package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MavenKillsIT {
    private static Report tuned;
    private static Report stock;
    private static Report earned;
    private static Report earnedOnStock;

    @BeforeAll
    static void report() {
        Project project = Project.copyOf("kills");
        tuned = project.mutcrap("report", "-Dmutcrap.threads=1", "-Dmutcrap.limit=1.5")
                .succeeded();
        stock = project.mutcrap("report", "-Dmutcrap.threads=1", "-Dmutcrap.runner=stock")
                .succeeded();
        earned = project.mutcrap("report", "-Dmutcrap.threads=1", "-Dmutcrap.policy=earned-v1")
                .succeeded();
        earnedOnStock = project.mutcrap(
                        "report",
                        "-Dmutcrap.policy=earned-v1",
                        "-Dmutcrap.runner=stock",
                        "-DexcludedMethods=delay,preempted")
                .succeeded();
    }

    private static List<String> kills(Report report, String module, String method) {
        return Report.texts(report.method(module + ":kills.Victims#" + method).get("mutants"), "/kill").stream()
                .filter(kill -> !kill.isEmpty())
                .collect(Collectors.toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"junit4", "junit5", "junit6", "testng"})
    void eachKillHasItsReasonWithEitherRunner(String module) {
        for (Report report : List.of(tuned, stock)) {
            assertThat(kills(report, module, "checked")).containsExactly("assertion", "assertion");
            assertThat(kills(report, module, "tripped")).containsExactly("exception");
            assertThat(kills(report, module, "guarded"))
                    .as("an assert in production code")
                    .containsExactly("exception");
            assertThat(kills(report, module, "delay"))
                    .as("the framework's timeout")
                    .containsExactly("deadline");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"junit5", "junit6"})
    void aPreemptiveTimeoutIsADeadlineAndNoAssertion(String module) {
        assertThat(kills(tuned, module, "preempted")).containsExactly("deadline");
        assertThat(kills(stock, module, "preempted")).containsExactly("deadline");
    }

    @Test
    void bothRunnersGiveTheSameStatuses() {
        assertThat(tuned.mutants("status")).isNotEmpty().isEqualTo(stock.mutants("status"));
    }

    @Test
    void noKillIsUnknown() {
        for (Report report : List.of(tuned, stock, earned)) {
            assertThat(report.mutants("kill")).containsValue("assertion").doesNotContainValue("unknown");
        }
    }

    @Test
    void aMethodThatPassesOnlyThanksToWeakKillsSaysSo() {
        assertThat(tuned.texts("/scope/modules")).hasSize(4).allSatisfy(module -> {
            assertThat(weakKills(module, "tripped")).containsExactly("exception");
            assertThat(weakKills(module, "delay")).containsExactly("deadline");
            assertThat(weakKills(module, "checked")).isEmpty();
        });
    }

    private static List<String> weakKills(String module, String method) {
        return Report.texts(tuned.method(module + ":kills.Victims#" + method).path("passesOnlyBy"), "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"junit4", "junit5", "junit6", "testng"})
    void underEarnedAnAssertionWinsWhicheverTestRunsFirst(String module) {
        for (Report report : List.of(earned, earnedOnStock)) {
            assertThat(kills(report, module, "left")).containsExactly("assertion");
            assertThat(kills(report, module, "right")).containsExactly("assertion");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"junit4", "junit5", "junit6", "testng"})
    void underEarnedAMereCrashIsLeftOut(String module) {
        JsonNode tripped = earned.method(module + ":kills.Victims#tripped");
        assertThat(Report.texts(tripped.get("mutants"), "/counts")).containsExactly("left-out");
        assertThat(tripped.get("state").asText()).isEqualTo("NO_MUTATION_RESULTS");
    }
}
