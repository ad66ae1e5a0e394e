package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.lifecycle.MavenExecutionPlan;
import org.apache.maven.lifecycle.internal.ExecutionPlanItem;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;

class ExpectedModulesTest extends MojoTestBase {
    private static final MojoExecution.Source BOUND = MojoExecution.Source.LIFECYCLE;

    private static MavenExecutionPlan plan(List<MojoExecution> executions) {
        return new MavenExecutionPlan(
                executions.stream().map(ExecutionPlanItem::new).collect(Collectors.toList()), null);
    }

    @Test
    void aBoundGoalIsExpectedWhereThePlanHasItInEitherForm() {
        Map<MavenProject, List<MojoExecution>> plans = Map.of(
                top,
                        List.of(
                                execution("other-plugin", "check", BOUND),
                                execution("report", BOUND),
                                execution("check", MojoExecution.Source.CLI)),
                core, List.of(execution("check-no-fork", BOUND)),
                web, List.of(execution("check", BOUND), execution("check-no-fork", BOUND)));
        LifecycleExecutor lifecycles = (LifecycleExecutor) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {LifecycleExecutor.class},
                (proxy, method, arguments) -> plan(plans.get(((MavenSession) arguments[0]).getCurrentProject())));
        session.getRequest().setGoals(List.of("verify"));

        ExpectedModules modules = new ExpectedModules(session, execution("check", BOUND), lifecycles);

        assertThat(modules.runningAtLeast(1)).containsExactlyInAnyOrder(core.getId(), web.getId());
        assertThat(modules.runningAtLeast(2)).containsExactly(web.getId());
    }
}
