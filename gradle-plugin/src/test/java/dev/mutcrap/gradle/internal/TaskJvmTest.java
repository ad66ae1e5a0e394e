package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    void koversAgentIsLeftOutLikeJacocos() {
        String kovers = "kotlinx.kover.gradle.plugin.appliers.instrumentation.JvmTestTaskArgumentProvider";

        assertThat(TaskJvm.measuresCoverage(kovers)).isTrue();
        assertThat(TaskJvm.measuresCoverage("acme.DatabaseArguments")).isFalse();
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
    void anEnvironmentThatTheBuildLeftAloneIsNotCopiedIntoTheTask() {
        assertThat(suite().environment).isEmpty();

        assertThat(Fields.inherited(Fields.inherited(test, "forkOptions"), "environment"))
                .isNull();
    }

    @Test
    void aDeclaredVariableCountsEvenIfItHasTheInheritedValue() {
        String name = test.getEnvironment().keySet().iterator().next();
        test.environment(name, String.valueOf(System.getenv(name).toCharArray()));
        test.environment("NEW", 1);

        assertThat(suite().environment).isEqualTo(Map.of(name, System.getenv(name), "NEW", "1"));
    }

    @Test
    void onlyATaskThatHidesVariablesHidesLaterOnes() {
        Suite suite = new Suite();
        test.environment("KEPT", 1);
        new TaskEnvironment(test).complete(suite, Set.of("LATER"));

        assertThat(suite.hiddenEnvironment).isEmpty();

        test.setEnvironment(Map.of("KEPT", 1));
        new TaskEnvironment(test).complete(suite, Set.of("KEPT", "LATER", "TERM_SESSION_ID"));

        assertThat(suite.hiddenEnvironment).containsExactly("LATER");
    }

    @Test
    void aRemovedVariableIsHidden() {
        assertThat(suite().hiddenEnvironment).isEmpty();

        String name = test.getEnvironment().keySet().iterator().next();
        test.getEnvironment().remove(name);
        assertThat(suite().hiddenEnvironment).containsExactly(name);
    }
}
