package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Gradle;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import dev.mutcrap.it.support.Sweep;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A team's Gradle build: shared code with a JVM target, a Java server that uses it, and a page for JavaScript alone. */
class MultiplatformIT {
    private static final String COMMON = "shared/src/commonMain/kotlin/Fee.kt";
    private static final String DESKTOP = "shared/src/desktopMain/kotlin/Fee.kt";
    private static final String UNTESTED = "shared:shop.FeeKt#untested";
    private static final String NET = "shared:shop.Scale#net";
    private static final String TOTAL = "server:server.Bills#total";

    private static void assertSharedIsGated(Report report) {
        assertThat(report.failing()).containsExactly(UNTESTED);
        assertThat(report.methods()
                        .filter(it -> it.path("detected").asInt() > 0
                                && it.get("module").asText().equals("shared")))
                .map(it -> entry(it.get("name").asText(), it.get("file").asText()))
                .containsExactlyInAnyOrder(
                        entry("fee", COMMON),
                        entry("minimum", DESKTOP),
                        entry("net", DESKTOP),
                        entry("waiting", "shared/offline/Queue.kt"));
        assertThat(report.method(NET).at("/mutants").toString()).contains("gross - tare");
        assertThat(report.method("shared:shop.FeeKt#band").at("/reasons/0").asText())
                .isEqualTo("out-of-scope");
    }

    @Test
    void theJvmTargetIsGatedAndOnlyDeclaredVariablesCostACache() {
        Project project = Project.copyOf("multiplatform");
        project.setVariables(Map.of("RUN_ID", "1", "WITH_DATABASE", "yes"));
        Build first = Gradle.NEWEST.run(project, ":server:test", "mutcrapCheck");

        assertSharedIsGated(first.failed());
        assertThat(first.output()).contains("above the limit of 15. 1 module has code that is not analysed: page.");
        assertThat(first.report().texts("/warnings"))
                .singleElement()
                .asString()
                .contains("FeeKt.band (called in page/src/commonMain/kotlin/Page.kt)");
        assertThat(first.report().method(TOTAL).get("detected").asInt()).isPositive();

        project.setVariables(Map.of("RUN_ID", "2", "WITH_DATABASE", "no"));
        Build second = Gradle.NEWEST.run(project, ":server:test", "mutcrapCheck");

        assertThat(second.output()).contains("Reusing configuration cache", ":shared:mutcrapAnalyse UP-TO-DATE");
        assertThat(second.failed().method(TOTAL).get("detected").asInt()).isZero();
        assertThat(second.output()).contains("module server is uncovered", "If slowTest covers", "testTasks");
    }

    @Sweep
    @ParameterizedTest
    @CsvSource({"OLDEST, 1.9.23", "OLDEST, 2.4.21"})
    void olderVersionsGateItToo(Gradle gradle, String kotlin) {
        Project project = Project.copyOf("multiplatform");

        // Kotlin 1.9 uses what Gradle has deprecated.
        assertSharedIsGated(
                gradle.runPlainly(project, "--configuration-cache", "-PkotlinVersion=" + kotlin, "mutcrapCheck")
                        .failed());
    }

    @Sweep
    @Test
    void theBaselineReuseAndChangesFollowEachSourceSet() {
        Project project = Project.copyOf("multiplatform");
        project.write("page/gradle.properties", "mutcrap.skip=true\n");
        assertThat(Gradle.NEWEST.run(project, "mutcrapBaseline").succeeded().at("/scope/unanalysed"))
                .isEmpty();
        project.commit();
        project.replace(DESKTOP, "else 0", "else 0 * tare");

        Build diff = Gradle.NEWEST.run(project, "mutcrapCheck", "-Pmutcrap.diff=HEAD");
        assertThat(diff.succeeded().method(UNTESTED).at("/baseline/status").asText())
                .isEqualTo("known");
        assertThat(diff.report().methods().filter(it -> it.has("changedLines")))
                .map(Report::name)
                .containsExactly(NET);
        assertThat(diff.output()).containsPattern("Reused [1-9]");

        Report since = Gradle.NEWEST
                .run(project, "mutcrapCheck", "-Pmutcrap.since=HEAD")
                .succeeded();
        assertThat(since.namesWith("state", "SCORED")).containsExactly(NET);

        project.commit();
        project.write("shared/src/commonMain/resources/fees.csv", "5");
        Report resource = Gradle.NEWEST
                .run(project, "mutcrapCheck", "-Pmutcrap.since=HEAD")
                .succeeded();
        assertThat(Report.texts(resource.at("/scope/whole"), "/module")).containsExactly("server", "shared");
    }

    @Sweep
    @Test
    void wrongSettingsAreRefusedBeforeAnyProjectCompiles() {
        Project project = Project.copyOf("multiplatform");
        project.replace("server/build.gradle", "test {", "mutcrap { pit { version = '1.15.0' } }\ntest {");
        Build old = Gradle.NEWEST.run(project, ":server:test", "mutcrapCheck");
        project.write("page/gradle.properties", "\ufeffmutcrap.skip=true\n");
        Build inSubproject = Gradle.NEWEST.run(project, "mutcrapCheck");
        project.write("gradle.properties", "\ufeffmutcrap.limit=5\n");
        Build marked = Gradle.NEWEST.run(project, ":shared:mutcrapCheck");

        old.assertFailed();
        inSubproject.assertFailed();
        marked.assertFailed();
        assertThat(inSubproject.output()).contains("In :page: Gradle does not see the property mutcrap.skip");
        assertThat(old.output()).contains("In :server: mutcrap needs PIT").doesNotContain(":compile");
        assertThat(marked.output())
                .contains("property mutcrap.limit", "byte order mark")
                .doesNotContain(":compile");
    }
}
