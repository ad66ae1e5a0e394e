package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Xml;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The fixture's tests are red unless all of Surefire's settings reach them. */
class MavenConfiguredIT {
    private static Project project;
    private static Build build;
    private static Report report;

    @BeforeAll
    static void verify() {
        project = Project.copyOf("configured", "two words");
        build = project.maven("verify");
        report = build.report();
    }

    @Test
    void theTestsRunAsUnderSurefire() {
        assertThat(report.at("/problems")).isEmpty();
        assertThat(report.method("configured.Sums#tested").get("detected").asInt())
                .isEqualTo(1);
    }

    @Test
    void thePluginBlockGatesTheBuildWithoutCompilingAgain() {
        assertThat(build.failed().failing()).containsExactly("configured.Sums#untested");
        assertThat(report.at("/limit").asDouble()).isEqualTo(1.5);
        assertThat(build.output()).containsOnlyOnce(":testCompile");
    }

    @Test
    void thePitBlockGivesTheVersionTheMutatorsAndItsOwnReport() {
        assertThat(report.at("/versions/pit").asText()).isEqualTo("1.22.1");
        assertThat(report.mutants("mutator").values()).isNotEmpty().allMatch(it -> it.endsWith(".MathMutator"));
        assertThat(Xml.mutants(project.path("target/pit-reports/mutations.xml")))
                .isEqualTo(report.results());
    }

    @Test
    void bothBlocksExclude() {
        assertThat(report.namesWith("state", "EXCLUDED"))
                .containsExactly("configured.Sums#legacy", "configured.Sums#toString");
    }

    @Test
    void anOptionThatCannotBeAppliedIsNamed() {
        assertThat(build.output()).contains("[WARNING] mutcrap cannot apply <testPlugin>");
    }

    @Test
    void theCommandLineWinsOverThePomAndAForkedCompilationSetsUpTheAgent() {
        Report passed = Project.copyOf("configured")
                .maven("mutcrap:check", "-Dmutcrap.limit=2")
                .succeeded();
        assertThat(passed.verdict()).isEqualTo("PASSED");
        assertThat(passed.scores()).isEqualTo(report.scores());
    }
}
