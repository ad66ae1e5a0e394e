package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.VerdictRequest;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Task;
import org.gradle.api.internal.project.ProjectInternal;
import org.gradle.execution.plan.FinalizedExecutionPlan;
import org.gradle.execution.plan.QueryableExecutionPlan;
import org.junit.jupiter.api.Test;

class WiringTest extends BuildTestBase {
    /** An object that gives this answer to one question, and none to others. */
    private static <T> T answering(Class<T> type, String question, Object answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> method.getName().equals(question) ? answer : null));
    }

    /** Makes these tasks of core the build's. */
    private void request(String... names) {
        Set<Task> tasks = Stream.of(names).map(core.getTasks()::getByName).collect(Collectors.toSet());
        ((ProjectInternal) root)
                .getGradle()
                .getTaskGraph()
                .populate(answering(
                        FinalizedExecutionPlan.class,
                        "getContents",
                        answering(QueryableExecutionPlan.class, "getTasks", tasks)));
    }

    private List<VerdictRequest.Goal> goalsOf(String... names) {
        request(names);
        return ((VerdictTask) root.getTasks().getByName("mutcrapVerdict"))
                .getGoals()
                .get();
    }

    @Test
    void aBaselineIsRecordedBeforeACheckAndACheckIncludesAReport() {
        assertThat(goalsOf("mutcrapReport")).containsExactly(VerdictRequest.Goal.REPORT);
        assertThat(goalsOf("mutcrapReport", "mutcrapCheck")).containsExactly(VerdictRequest.Goal.CHECK);
        assertThat(goalsOf("mutcrapAnalyse")).containsExactly(VerdictRequest.Goal.CHECK);
        assertThat(goalsOf("mutcrapBaseline", "mutcrapReport")).containsExactly(VerdictRequest.Goal.BASELINE);
        assertThat(goalsOf("mutcrapCheck", "mutcrapBaseline"))
                .containsExactly(VerdictRequest.Goal.BASELINE, VerdictRequest.Goal.CHECK);
    }

    @Test
    void onlyAnAnalysisThatRunsInThisBuildIsVouchedFor() {
        skipEvaluation();
        AnalyseTask analyse = (AnalyseTask) core.getTasks().getByName(AnalyseTask.NAME);
        CollectTask collect = (CollectTask) core.getTasks().getByName("mutcrapCollect");

        request("mutcrapCollect");
        assertThat(collect.getJobKey().getOrNull()).isNull();

        request("mutcrapCollect", AnalyseTask.NAME);
        assertThat(collect.getJobKey().getOrNull()).isEqualTo(analyse.getJobKey());

        analyse.setEnabled(false);
        assertThat(collect.getJobKey().getOrNull()).isNull();
    }
}
