package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import java.util.List;
import java.util.Map;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.SetProperty;
import org.gradle.api.tasks.Nested;
import org.junit.jupiter.api.Test;

class SuitesTest extends SuiteTestBase {
    @Test
    void eachTaskKeepsItsOwnSettings() {
        org.gradle.api.tasks.testing.Test slow = addSlowTest();
        test.systemProperty("stage", "unit");
        slow.systemProperty("stage", "slow");
        slow.environment("REGION", "north");
        slow.setWorkingDir(path("elsewhere"));
        slow.setForkEvery(2L);

        assertThat(job().tests.suites)
                .satisfiesExactly(
                        first -> {
                            assertThat(first.name).isEqualTo("test");
                            assertThat(first.jvmArgs).contains("-Dstage=unit").doesNotContain("-Dstage=slow");
                            assertThat(first.environment).isEmpty();
                            assertThat(first.workingDirectory).isEqualTo(path("core"));
                            assertThat(first.forkEvery).isZero();
                            assertThat(first.classpath).doesNotContain(path("core/build/classes/java/slow"));
                        },
                        second -> {
                            assertThat(second.name).isEqualTo("slowTest");
                            assertThat(second.jvmArgs).contains("-Dstage=slow").doesNotContain("-Dstage=unit");
                            assertThat(second.environment).isEqualTo(Map.of("REGION", "north"));
                            assertThat(second.workingDirectory).isEqualTo(path("elsewhere"));
                            assertThat(second.forkEvery).isEqualTo(2);
                            assertThat(second.classpath).doesNotContain(path(CLASSES));
                        });
    }

    @Test
    void aTaskThatWouldNotRunIsSkipped() {
        test.onlyIf(task -> true);
        assertThat(suite().skipped).isNull();

        test.onlyIf(task -> task.getName().equals("other"));
        assertThat(suite().skipped).contains("onlyIf");

        test.getDryRun().set(true);
        assertThat(suite().skipped).contains("dryRun");

        test.setEnabled(false);
        assertThat(suite().skipped).contains("disabled");
    }

    @Test
    void aConditionThatCannotBeEvaluatedIsNamedAndTheTestsCount() {
        test.onlyIf(task -> {
            throw new IllegalStateException("too early");
        });

        assertThat(suite().skipped).isNull();
        assertThat(unapplied()).singleElement().asString().contains("The task :core:test", "onlyIf");
    }

    @Test
    void redTestsAreLeftOutOnlyIfEveryTaskThatRunsIgnoresThem() {
        org.gradle.api.tasks.testing.Test slow = addSlowTest();
        assertThat(job().pit).isEmpty();

        slow.setIgnoreFailures(true);
        Job mixed = job();
        assertThat(mixed.pit).isEmpty();
        assertThat(mixed.tests.unapplied).singleElement().asString().contains("ignoreFailures of :core:slowTest");

        test.setEnabled(false);
        assertThat(job().pit).isEqualTo(Map.of("skipFailingTests", List.of("true")));

        block(core).getPit().getSkipFailingTests().set(false);
        assertThat(job().pit).isEqualTo(Map.of("skipFailingTests", List.of("false")));
    }

    @Test
    void theBuildsOwnActionsAreNamedOnceAndJacocosNever() {
        core.getPluginManager().apply("jacoco");
        assertThat(test.getActions()).hasSizeGreaterThan(1);
        assertThat(unapplied()).isEmpty();

        test.doFirst(task -> {});
        test.doLast(task -> {});
        assertThat(unapplied()).singleElement().asString().contains("The task :core:test has a doFirst or doLast");

        test.setEnabled(false);
        assertThat(unapplied()).isEmpty();
    }

    @Test
    void aTaskThatOnlyTheTestsWaitForIsNamedWithTheFix() {
        core.getTasks().register("startDatabase");
        test.dependsOn("startDatabase", "compileJava", addSlowTest());
        skipEvaluation();
        assertThat(unapplied()).singleElement().asString().contains("dependsOn(\":core:startDatabase\")");

        core.getTasks().getByName(AnalyseTask.NAME).dependsOn(":core:startDatabase");
        assertThat(unapplied()).isEmpty();
    }

    @Test
    void aSubclassOfTestIsNamed() {
        core.getTasks().register("special", Special.class);
        block(core).getTestTasks().set(List.of("special"));

        assertThat(unapplied()).singleElement().asString().contains("special is a subclass of Test");
    }

    @Test
    void retriesCountUnlessTheFirstFailureFailsTheBuild() {
        Retry retry = test.getExtensions().create("retry", Retry.class);
        assertThat(suite().reruns).isZero();

        retry.getMaxRetries().set(3);
        assertThat(suite().reruns).isEqualTo(3);
        assertThat(unapplied()).isEmpty();

        retry.getFilter().getIncludeClasses().add("*IT");
        assertThat(unapplied()).singleElement().asString().contains("retries only some tests");

        retry.getFailOnPassedAfterRetry().set(true);
        assertThat(suite().reruns).isZero();
    }

    public abstract static class Special extends org.gradle.api.tasks.testing.Test {}

    /** The getters of the test-retry plugin's block. The fixture gradle-rare/retry has the real one. */
    public interface Retry {
        Property<Integer> getMaxRetries();

        Property<Boolean> getFailOnPassedAfterRetry();

        @Nested
        Filter getFilter();
    }

    public interface Filter {
        SetProperty<String> getIncludeClasses();
    }
}
