package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TaskJvmTest extends SuiteTestBase {
    private List<String> heap() {
        return suite().jvmArgs.stream().filter(it -> it.startsWith("-Xm")).collect(Collectors.toList());
    }

    @Test
    void assertionsAreOnUnlessTheTaskSaysOtherwise() {
        assertThat(suite().jvmArgs).contains("-ea");

        test.setEnableAssertions(false);
        assertThat(suite().jvmArgs).doesNotContain("-ea");
    }

    @Test
    void theHeapIsGradlesDefaultUnlessSomeoneSizesIt() {
        assertThat(heap()).containsExactly("-Xmx512m");

        block(core).getPit().getJvmArgs().set(List.of("-Xms1g"));
        assertThat(heap()).containsExactly("-Xms1g");

        block(core).getPit().getJvmArgs().set(List.of());
        test.getJvmArgumentProviders().add(() -> List.of("-Xmx2g"));
        assertThat(heap()).containsExactly("-Xmx2g");
    }

    @Test
    void providersWinOverTheTaskAndPitsArgumentsOverBoth() {
        core.getPluginManager().apply("jacoco");
        test.systemProperty("who", "task");
        test.getJvmArgumentProviders().add(() -> List.of("-Dwho=provider"));
        block(core).getPit().getJvmArgs().set(List.of("-Dwho=pit"));

        assertThat(suite().jvmArgs)
                .containsSubsequence("-Dwho=task", "-Dwho=provider", "-Dwho=pit")
                .noneMatch(it -> it.contains("jacoco"));
    }

    @Test
    void theWorkersPropertiesAreSetWhetherOrNotTheTaskHasRun() {
        List<String> before = suite().jvmArgs;
        assertThat(before).contains("-Dorg.gradle.internal.worker.tmpdir=" + path("core/build/tmp/test/work"));
        assertThat(suite().systemProperties).containsKey("org.gradle.test.worker");

        // Gradle 8 leaves this behind in the task.
        test.systemProperty("org.gradle.internal.worker.tmpdir", path("core/build/tmp/test/work"));
        assertThat(suite().jvmArgs).isEqualTo(before);
    }

    @Test
    void aRemovedVariableIsHidden() {
        assertThat(suite().hiddenEnvironment).isEmpty();

        String name = test.getEnvironment().keySet().iterator().next();
        test.getEnvironment().remove(name);
        assertThat(suite().hiddenEnvironment).containsExactly(name);
    }
}
