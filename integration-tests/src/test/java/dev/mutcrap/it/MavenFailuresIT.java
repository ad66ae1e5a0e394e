package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each build here starts with an old report that says PASSED. */
class MavenFailuresIT {
    private final Project project = Project.copyOf("example");

    MavenFailuresIT() {
        project.write("target/mutcrap/report.json", "{\"verdict\": \"PASSED\"}");
    }

    private static void assertRefused(Build build, String... words) {
        build.assertFailed();
        build.assertNoReport();
        assertThat(build.output()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mutcrap.skip", "skipTests", "skipPitest"})
    void aSkipSaysSoAndLeavesNoReport(String property) {
        Build build = project.mutcrap("check-no-fork", "-D" + property);

        build.assertSucceeded();
        build.assertNoReport();
        assertThat(build.output()).contains("mutcrap is skipped");
    }

    @Test
    void aCompilerErrorLeavesNoOldReport() {
        project.write("src/main/java/shop/Returns.java", "class {");
        assertRefused(project.mutcrap("check"), "COMPILATION ERROR");
    }

    @Test
    void aMisspeltSettingIsRefusedByName() {
        assertRefused(project.mutcrap("check", "-Dmutcrap.limt=10"), "\"limt\"", "Did you mean \"limit\"?");
    }

    @Test
    void aLibraryThatDoesNotLoadFailsTheBuildWithoutAFallback() {
        project.write("no library", "text");
        assertRefused(
                project.mutcrap("check", "-Dmutcrap.library=" + project.path("no library")),
                "no library",
                "mutcrap.library");
    }

    @Test
    void sourcesThatWereNotCompiledAreNoPass() {
        Build build = project.mutcrap("check-no-fork");

        assertThat(build.failed().verdict()).isEqualTo("UNDECIDED");
        assertThat(build.output()).contains("sources but no classes", "test-compile");
    }

    @Test
    void aRunWithoutMutantsIsNoPass() {
        Build build = project.mutcrap("check", "-DtargetClasses=elsewhere.*", "-DfailWhenNoMutations=false");

        assertThat(build.failed().verdict()).isEqualTo("UNDECIDED");
        assertThat(build.output()).contains("No mutants were found", "targetClasses");
    }

    @Test
    void aFilterThatLeavesNoTestIsNamed() {
        Build build = project.mutcrap("check", "-Dtest=NoSuchTest");

        assertThat(build.failed().statuses()).containsOnlyKeys("NO_COVERAGE");
        assertThat(build.output()).contains("No tests were found", "test filters");
    }
}
