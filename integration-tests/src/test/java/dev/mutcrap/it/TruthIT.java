package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.truth.Truth;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The program behind scripts/truth. The script itself would compile these tests again while they run. */
@EnabledIfSystemProperty(named = "it.all", matches = "true", disabledReason = "A sweep, which scripts/test --all runs")
class TruthIT {
    private final Project project = Project.copyOf("reactor");

    private Build truth(String tool, String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-classpath",
                System.getProperty("java.class.path"),
                "-Djava.io.tmpdir=" + project.folder().getParent(),
                "-Dledger=" + project.folder().resolveSibling("ledger"),
                "-Dcheckout=" + Checkout.ROOT,
                "-Dversion=" + Checkout.VERSION,
                "-Dsize=2",
                "-Dtool=" + (tool.equals("mvn") ? Checkout.maven() : Gradle.NEWEST.program(project)),
                Truth.class.getName(),
                project.folder().toString(),
                "-Dmaven.repo.local=" + Checkout.REPOSITORY));
        command.addAll(List.of(options));
        return project.run(command, Gradle.environment(), "");
    }

    /** Only the tests of the module app reach Numbers.parity, so mutcrap calls it uncovered without crossModule. */
    @ParameterizedTest
    @CsvSource({
        "mvn, -DtargetClasses=core.*, -DcrossModule",
        "gradle, -Pmutcrap.pit.targetClasses=core.*, -Pmutcrap.pit.crossModule=true"
    })
    void aDisagreementIsTriedAgainAndRemembered(String tool, String core, String crossModule) {
        List<String> files = Project.filesIn(project.folder());

        Build first = truth(tool, core);
        Build second = truth(tool, core);

        assertThat(List.of(first, second)).allSatisfy(run -> {
            assertThat(run.exitCode()).as(run.output()).isEqualTo(1);
            assertThat(run.output())
                    .contains("Disagreements: 1", "mutcrap: uncovered; build: red, red, red; core:core.Numbers#parity")
                    .containsPattern("killed +2 +1 +1 +0");
        });
        assertThat(first.output()).contains("in this run: 4");
        assertThat(second.output()).contains("in this run: 0");
        assertThat(Project.filesIn(project.folder())).isEqualTo(files);
        assertThat(List.of(project.path("core/target"), project.path("core/build")))
                .allSatisfy(folder -> assertThat(folder).doesNotExist());
        truth(tool, core, crossModule).assertSucceeded();
    }

    @Test
    void aRedBuildIsNoOracle() {
        project.replace("core/src/test/java/core/NumbersTest.java", "(6,", "(7,");

        Build run = truth("mvn");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.output()).contains("tests fail without any mutant");
    }
}
