package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.gradle.api.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnalyseTaskTest extends BuildTestBase {
    @BeforeEach
    void evaluate() {
        skipEvaluation();
    }

    private static AnalyseTask task(Project project) {
        return (AnalyseTask) project.getTasks().getByName(AnalyseTask.NAME);
    }

    private static String reasonOf(AnalyseTask task) throws IOException {
        task.analyse();
        return task.result().fate(task.getJobKey(), Map.of()).reason().orElseThrow();
    }

    @Test
    void withoutSourcesThereIsNoCodeAndWithoutTheirClassFolderTheProjectIsBroken() throws IOException {
        write("web/src/main/java/A.java", "class A {}");

        assertThat(reasonOf(task(core))).isEqualTo("it has no production code");
        assertThat(reasonOf(task(web))).startsWith("There are sources but no class folders.");
    }

    private static boolean isUpToDate(AnalyseTask task) {
        return task.getOutputs().getUpToDateSpec().isSatisfiedBy(task);
    }

    @Test
    void aBrokenResultAndOneThatDependsOnGitAreNeverUpToDate() throws IOException {
        block(web).getSince().set("main");

        assertThat(isUpToDate(task(core))).isTrue();
        assertThat(isUpToDate(task(web))).isFalse();

        task(core).result().markBroken("The worker died.");
        assertThat(isUpToDate(task(core))).isFalse();
    }
}
