package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.EachGradle;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the plugin takes from the test tasks, from gradle-pitest-plugin and from its own settings. */
class GradleSettingsIT {
    @EachGradle
    void testsRunAsTheirTasksWouldRunThem(Gradle gradle) {
        Project project = Project.copyOf("gradle-configured");

        Report report = gradle.run(project, "mutcrapCheck").succeeded();

        assertThat(report.at("/limit").asDouble()).isEqualTo(12.5);
        assertThat(report.scores())
                .containsOnlyKeys("tuned.Sums#twice(I)I", "tuned.Sums#thrice(I)I")
                .allSatisfy((name, score) -> assertThat(score).startsWith("C 1, 1/1"));
        assertThat(report.method("tuned.Sums#ignored").get("state").asText()).isEqualTo("EXCLUDED");
        assertThat(project.path("build/reports/mutcrap")).isDirectoryContaining("glob:**.md");
        assertThat(project.path("build/reports/pitest/mutations.xml")).exists();
        assertThat(project.path("build/jacoco")).doesNotExist();

        project.write("work/expected.txt", "7");
        assertThat(gradle.run(project, "mutcrapCheck").failed().verdict())
                .as("a test task's input is an input of the analysis")
                .isEqualTo("UNDECIDED");
    }

    @EachGradle
    void aWrongSettingFailsBeforePitRuns(Gradle gradle) {
        Project project = Project.copyOf("gradle-configured");
        List<List<String>> cases = List.of(
                List.of("limt=10", "Did you mean \"limit\"?"),
                List.of("limit=ten", "The setting limit cannot be \"ten\""),
                List.of("library=missing.so", project.path("missing.so").toString()),
                List.of("testTasks=tset", "no project has such a test task. Give some of: slowTest, test."),
                List.of("pit.mutator=ALL", "There is no setting mutcrap.pit.mutator."),
                List.of("pit.version=1.15.0", "needs PIT 1.22.1 or later"));

        for (List<String> each : cases) {
            project.write("build/reports/mutcrap/report.json", "stale");
            Build build = gradle.run(project, "mutcrapCheck", "-Pmutcrap." + each.get(0));

            build.assertFailed();
            build.assertNoReport();
            assertThat(build.output()).contains(each.get(1));
            assertThat(build.executions().total()).isEmpty();
        }
    }

    @Test
    void theSettingsOfGradlePitestPluginAreUsed() {
        Project project = Project.copyOf("reactor");
        // Its last version on Maven Central does not run on Gradle 9.
        project.write(
                "core/build.gradle",
                String.join(
                        "\n",
                        "buildscript {",
                        "    repositories { mavenCentral() }",
                        "    dependencies { classpath 'info.solidsoft.gradle.pitest:gradle-pitest-plugin:1.15.0' }",
                        "}",
                        "apply plugin: 'info.solidsoft.pitest'",
                        "pitest {",
                        "    targetClasses = ['core.*']",
                        "    excludedMethods = ['parity']",
                        "    mutators = ['MATH']",
                        "    reportDir = file('build/pit')",
                        "    timeoutConstInMillis = 9000",
                        "    mutationThreshold = 100",
                        "}"));

        Report report = Gradle.OLDEST.runPlainly(project, ":core:mutcrapCheck").succeeded();
        assertThat(report.texts("/scope/targets")).containsExactly("core.*");
        assertThat(report.mutants("mutator").values())
                .singleElement()
                .asString()
                .endsWith("MathMutator");
        assertThat(report.method("core:core.Numbers#parity").get("state").asText())
                .isEqualTo("EXCLUDED");
        assertThat(project.path("core/build/pit/index.html")).exists();

        project.replace("core/build.gradle", "excludedMethods = ['parity']", "pitestVersion = '1.22.1'");
        Build belowThreshold = Gradle.OLDEST.runPlainly(project, ":core:mutcrapCheck");
        assertThat(belowThreshold.failed().verdict()).isEqualTo("PASSED");
        assertThat(belowThreshold.report().at("/versions/pit").asText()).isEqualTo("1.22.1");
        assertThat(belowThreshold.output()).containsIgnoringCase("threshold");
    }
}
