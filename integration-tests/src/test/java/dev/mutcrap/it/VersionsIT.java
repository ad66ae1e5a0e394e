package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Example;
import dev.mutcrap.it.support.Project;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The versions that the manual names give the same results as the default ones. */
@EnabledIfSystemProperty(named = "it.all", matches = "true", disabledReason = "A sweep, which scripts/test --all runs")
class VersionsIT {
    @ParameterizedTest
    @CsvSource({
        "11,1.22.1,tuned",
        "11,1.22.1,stock",
        "17,1.23.1,tuned",
        "17,1.25.9,tuned",
        "25,1.25.9,stock",
        "25,1.30.2,tuned"
    })
    void theSameScoresAndReasons(int jdk, String pit, String runner) {
        Project project = Project.copyOf("example");
        Build install = project.run(
                List.of("bash", Checkout.ROOT.resolve("scripts/install-jdk").toString(), "" + jdk), Map.of(), "");
        install.assertSucceeded();
        String javaHome =
                install.output().lines().reduce((earlier, last) -> last).orElseThrow();
        usePit(project, pit);

        Build build = project.on(javaHome)
                .mutcrap("check", "--show-version", "-Dmutcrap.runner=" + runner, "-DmutationThreshold=99");

        assertThat(build.output()).contains("Java version: " + jdk, "below its mutationThreshold of 99");
        assertThat(build.failed().at("/versions/pit").asText()).isEqualTo(pit);
        assertThat(build.failed().scores()).isEqualTo(Example.report().scores());
        assertThat(build.failed().at("/totals/kills").has("unknown")).isFalse();
        assertThat(project.read("target/mutcrap-work/pit.log")).doesNotContain("restricted method");
        assertThat(build.executions().total()).containsEntry(runner.equals("tuned") ? "pit" : "tuned", 0);
    }

    /** PIT 1.22 is the last that brings a history of its own. */
    @Test
    void whatPitsHistoryRemembersDoesNotRunAgain() {
        Project project = Project.copyOf("example");
        usePit(project, "1.22.1");
        String[] history = {"-DhistoryInputFile=history.txt", "-DhistoryOutputFile=history.txt"};

        Build first = project.mutcrap("check", history);
        Build second = project.mutcrap("check", history);

        assertThat(first.executions().total()).containsEntry("tuned", 19);
        assertThat(second.executions().total()).containsEntry("tuned", 0).containsEntry("known", 31);
        assertThat(second.failed().scores()).isEqualTo(first.failed().scores());
    }

    private static void usePit(Project project, String version) {
        project.replace(
                "pom.xml",
                "</plugins>",
                "<plugin><groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId><version>" + version
                        + "</version></plugin></plugins>");
    }
}
