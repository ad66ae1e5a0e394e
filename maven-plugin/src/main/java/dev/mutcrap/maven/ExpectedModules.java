package dev.mutcrap.maven;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** Finds the modules in which a goal will run, by asking Maven for its plan. */
final class ExpectedModules {
    private final MavenSession session;
    private final MojoExecution execution;
    private final LifecycleExecutor lifecycles;

    ExpectedModules(MavenSession session, MojoExecution execution, LifecycleExecutor lifecycles) {
        this.session = session;
        this.execution = execution;
        this.lifecycles = lifecycles;
    }

    /** The ids of the projects that run the goal that many times. */
    Set<String> runningAtLeast(int times) {
        List<MavenProject> projects = List.copyOf(session.getProjects());
        boolean all = execution.getSource() == MojoExecution.Source.CLI || projects.size() == 1;
        return projects.stream()
                .filter(project -> all || runs(project, times))
                .map(MavenProject::getId)
                .collect(Collectors.toSet());
    }

    private boolean runs(MavenProject project, int times) {
        MavenSession own = session.clone();
        own.setCurrentProject(project);
        String[] tasks = session.getGoals().isEmpty()
                ? session.getTopLevelProject().getDefaultGoal().trim().split("\\s+", -1)
                : session.getGoals().toArray(new String[0]);
        try {
            List<MojoExecution> plan =
                    lifecycles.calculateExecutionPlan(own, false, tasks).getMojoExecutions();
            return plan.stream().filter(this::isSameGoal).count() >= times;
        } catch (Exception unplannable) {
            // Maven will fail on that module and say why. Until then it must not count as done.
            return true;
        }
    }

    private boolean isSameGoal(MojoExecution other) {
        return other.getPlugin().getKey().equals(Settings.PLUGIN)
                && other.getSource() == execution.getSource()
                && plain(other.getGoal()).equals(plain(execution.getGoal()));
    }

    private static String plain(String goal) {
        return goal.replace("-no-fork", "");
    }
}
