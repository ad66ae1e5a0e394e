package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.util.List;
import org.junit.jupiter.api.Test;

class MavenReactorIT {
    private static final String PARITY = "core:core.Numbers#parity";
    private static final String GRADES = "untested:untested.Grades#of";

    private final Project project = Project.copyOf("reactor");

    private static List<String> modules(Report report, String pointer) {
        return Report.texts(report.at(pointer), "/module");
    }

    private void bind(String module, String configuration) {
        project.replace(
                module + "/pom.xml",
                "</project>",
                "<build><plugins><plugin><groupId>dev.mutcrap</groupId><artifactId>mutcrap-maven-plugin</artifactId>"
                        + "<version>${mutcrap.version}</version><configuration>" + configuration + "</configuration>"
                        + "<executions><execution><id>gate-" + module + "</id><phase>process-test-classes</phase>"
                        + "<goals><goal>check-no-fork</goal></goals></execution></executions>"
                        + "</plugin></plugins></build></project>");
    }

    @Test
    void aParallelBuildGetsOneVerdictAndCountsEachMutantOnceAcrossModules() {
        Build build = project.mutcrap("check", "-T3", "-DcrossModule");

        Report report = build.failed();
        assertThat(build.output()).containsOnlyOnce("Scope:");
        assertThat(report.texts("/scope/modules")).containsExactly("app", "core", "untested");
        assertThat(modules(report, "/scope/skipped")).containsExactly("assets");
        assertThat(report.failing()).containsExactly(GRADES);
        assertThat(Report.texts(report.method(GRADES).get("mutants"), "/status"))
                .containsOnly("NO_COVERAGE");
        assertThat(report.scores())
                .containsEntry("core:core.Numbers#twice(I)I", "C 1, 2/2, score 1.0")
                .containsEntry(PARITY + "(I)Ljava/lang/String;", "C 2, 3/3, score 2.0");
        assertThat(report.statuses())
                .isEqualTo(Report.tally(report.mutants("status").values()));
        assertThat(report.method(PARITY).get("file").asText()).isEqualTo("core/src/main/java/core/Numbers.java");
        assertThat(project.path("core/target/mutcrap")).doesNotExist();
    }

    @Test
    void aSelectedModuleKeepsItsNameAndTheTopProjectsReportFolder() {
        Report selected = project.mutcrap("check", "-pl", "untested").failed();
        assertThat(selected.texts("/scope/modules")).containsExactly("untested");
        assertThat(selected.failing()).containsExactly(GRADES);

        assertThat(project.mutcrap("check", "-f", "untested").failed().text()).isEqualTo(selected.text());
    }

    @Test
    void aRedModuleIsNamedAndTheOthersAreStillReported() {
        project.replace("core/src/test/java/core/NumbersTest.java", "(6,", "(7,");

        Build build = project.mutcrap("report", "-Dmutcrap.limit=20");

        Report report = build.failed();
        assertThat(report.verdict()).isEqualTo("UNDECIDED");
        assertThat(modules(report, "/problems")).containsExactly("core");
        assertThat(report.namesWith("gate", "PASS")).contains("app:app.Labels#of", GRADES);
        assertThat(build.output()).contains("core.NumbersTest", "doubles");
    }

    @Test
    void modulesThatNeverReportedLeaveTheVerdictUndecided() {
        project.replace("core/src/main/java/core/Numbers.java", "number * 2", "number *");

        Report report =
                project.mutcrap("check", "--fail-at-end", "-Dmutcrap.limit=20").failed();

        assertThat(report.verdict()).isEqualTo("UNDECIDED");
        assertThat(modules(report, "/problems")).containsExactly("app", "core");
        assertThat(report.namesWith("gate", "PASS")).contains(GRADES);
    }

    @Test
    void blocksInSomeModulesGiveOneVerdictWithTheirOwnLimitsThoughTheLastIsSkipped() {
        bind("core", "<limit>5</limit>");
        bind("untested", "<limit>20</limit>");
        bind("assets", "<skip>true</skip>");

        Build build = project.maven("process-test-classes");

        Report report = build.failed();
        assertThat(build.output()).containsOnlyOnce("Scope:");
        assertThat(report.failing()).containsExactly(PARITY);
        assertThat(report.method(GRADES).get("limit").asInt()).isEqualTo(20);
        assertThat(modules(report, "/scope/skipped")).containsExactly("app", "assets");
    }

    @Test
    void theReportOutlivesTheCleanOfATopProjectThatIsBuiltLast() {
        bind("untested", "<limit>20</limit>");
        project.write(
                "all/pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><groupId>fixtures</groupId><artifactId>all</artifactId>"
                        + "<version>1</version><packaging>pom</packaging>"
                        + "<modules><module>../untested</module></modules></project>");

        project.maven("-f", "all", "clean", "process-test-classes").assertSucceeded();

        assertThat(new Report(project.read("all/target/mutcrap/report.json")).namesWith("gate", "PASS"))
                .contains("../" + GRADES);
    }
}
