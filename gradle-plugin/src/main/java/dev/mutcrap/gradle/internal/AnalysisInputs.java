package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.SettingTable;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.provider.Provider;
import org.gradle.api.specs.Spec;

/**
 * Connects an {@link AnalyseTask} to its project. Each input is read when Gradle needs it, and is absent for a project
 * that is not analysed.
 */
final class AnalysisInputs {
    private final Project project;
    private final Lazy<ProjectModel> model;

    AnalysisInputs(Project project, Lazy<ProjectModel> model) {
        this.project = project;
        this.model = model;
    }

    void feed(AnalyseTask task) {
        task.onlyIf(
                "the project is analysed",
                new Has(value(ProjectModel::isAnalysed).orElse(false)));
        task.getBuildFolder().set(project.getLayout().getBuildDirectory());
        task.getJob().set(value(ProjectModel::job));
        task.getJob().finalizeValueOnRead();
        task.getSources()
                .from(files(it -> it.ofCode(Compilation::files)))
                .from(files(ProjectModel::digestedTestSources));
        task.getClasses().from(files(it -> it.ofCode(Compilation::classes)));
        task.getOtherClasses().from(files(it -> it.classpaths().otherProjects));
        task.getPitClasspath().from(files(it -> it.classpaths().pit));
        task.getTestInputs()
                .from(files(it -> each(it, suite -> suite.task.getInputs().getFiles())));
        task.getOtherInputs().from(files(ProjectModel::decidingFiles));
        task.getSuites().set(value(ProjectModel::suiteInputs));
        task.getSuites().finalizeValueOnRead();
        task.getLauncher().set(value(it -> it.leadingTest().getJavaLauncher()).flatMap(it -> it));
        task.getPitReports().fileProvider(value(ProjectModel::pitReports));
        task.getOutputs().upToDateWhen(new Repeatable(true));
        task.getOutputs().cacheIf("the result does not depend on git's state", new Repeatable(false));
    }

    private static <T> List<T> each(ProjectModel model, Function<TestRun, T> part) {
        return model.suites().stream().map(part).collect(Collectors.toList());
    }

    private <T> Provider<T> value(Function<ProjectModel, T> part) {
        return project.provider(() -> model.get().isAnalysed() ? part.apply(model.get()) : null);
    }

    private Callable<Object> files(Function<ProjectModel, Object> part) {
        return () -> model.get().isAnalysed() ? part.apply(model.get()) : List.of();
    }

    private static final class Has implements Spec<Task> {
        private final Provider<Boolean> condition;

        Has(Provider<Boolean> condition) {
            this.condition = condition;
        }

        @Override
        public boolean isSatisfiedBy(Task task) {
            return condition.get();
        }
    }

    /** Whether the same inputs are sure to give the result that is at hand. */
    private static final class Repeatable implements Spec<Task> {
        private final boolean checkLastRun;

        Repeatable(boolean checkLastRun) {
            this.checkLastRun = checkLastRun;
        }

        @Override
        public boolean isSatisfiedBy(Task task) {
            AnalyseTask analysis = (AnalyseTask) task;
            return !SettingTable.dependOnGit(analysis.getJob().get().settings)
                    && !(checkLastRun && analysis.result().isBroken());
        }
    }
}
