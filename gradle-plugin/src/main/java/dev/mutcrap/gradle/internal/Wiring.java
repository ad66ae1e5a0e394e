package dev.mutcrap.gradle.internal;

import dev.mutcrap.gradle.MutcrapExtension;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.SettingTable;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.provider.Provider;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;

/**
 * Registers the tasks. They run in this order: the root's {@code mutcrapLock} and {@code mutcrapPrepare}, each
 * project's {@code mutcrapAnalyse} and {@code mutcrapCollect}, the root's {@code mutcrapVerdict}.
 *
 * <p>Sibling projects can load this plugin through different class loaders, so they share only task names and JDK types.
 */
public final class Wiring {
    private static final String NAME = "mutcrap";
    private static final String LOCK = "mutcrapLock";
    private static final String PREPARE = "mutcrapPrepare";
    private static final String ANALYSE = AnalyseTask.NAME;
    private static final String COLLECT = "mutcrapCollect";
    private static final String VERDICT = "mutcrapVerdict";
    private static final String CHECK = "mutcrapCheck";
    private static final String REPORT = "mutcrapReport";
    private static final String BASELINE = "mutcrapBaseline";
    private static final String MERGE = "mutcrapMerge";
    private static final String GROUP = "verification";

    private Wiring() {}

    /** One analysis uses all cores, so projects take turns. */
    public abstract static class Turn implements BuildService<BuildServiceParameters.None> {}

    public static void apply(Project project) {
        Blocks.leaveUnset(project.getExtensions().create(NAME, MutcrapExtension.class));
        project.getConfigurations().create(Classpaths.EXTRA_PLUGINS, plugins -> {
            plugins.setDescription("Extra PIT plugins for mutcrap.");
            plugins.setCanBeConsumed(false);
            plugins.setCanBeResolved(false);
        });
        Project root = project.getRootProject();
        if (!has(root, VERDICT)) {
            registerBuildTasks(root);
        }
        registerModuleTasks(project);
        registerGoal(project, CHECK, "Runs the mutation tests and fails on risky methods.");
        registerGoal(project, REPORT, "Runs the mutation tests and writes the reports, without gating.");
        registerGoal(project, BASELINE, "Records today's risky methods, or tightens the record.");
    }

    private static void registerBuildTasks(Project root) {
        TaskContainer tasks = root.getTasks();
        Provider<Directory> reports = root.getLayout().getBuildDirectory().dir("reports/" + NAME);
        Provider<BuildState> state = state(root);
        tasks.register(LOCK, LockTask.class, task -> {
            task.usesService(state);
            task.getBuildState().set(state);
        });
        tasks.withType(ReportsTask.class).configureEach(task -> {
            task.usesService(state);
            task.getBuildState().set(state);
            task.getRoot().set(root.getProjectDir());
            task.getReports().set(reports);
            task.getSettings().set(root.provider(() -> new Settings(root).forLibrary()));
            task.getRenewBaseline().set(root.provider(() -> Settings.renewBaseline(root)));
        });
        tasks.register(PREPARE, PrepareTask.class, task -> {
            task.mustRunAfter(LOCK);
            task.getRefusal().set(root.provider(() -> refusal(root).orElse(null)));
            task.getMerging().set(root.provider(() -> isRequested(root, MERGE)));
        });
        tasks.register(VERDICT, VerdictTask.class, task -> {
            task.dependsOn(PREPARE);
            task.mustRunAfter((Callable<?>) () -> root.getAllprojects().stream()
                    .filter(project -> has(project, COLLECT))
                    .map(project -> project.getTasks().named(COLLECT))
                    .collect(Collectors.toList()));
            task.getModules().set(root.provider(() -> requested(root, COLLECT)));
            task.getAllModules().set(root.provider(() -> allModules(root)));
            task.getGoals().set(root.provider(() -> goals(root)));
        });
        tasks.register(MERGE, MergeTask.class, task -> {
            task.setGroup(GROUP);
            task.setDescription("Joins the shard reports in -Pmutcrap.reports and fails on risky methods.");
            task.dependsOn(LOCK);
            task.mustRunAfter(VERDICT);
            task.getRefusal().set(root.provider(() -> hiddenProperty(root).orElse(null)));
            task.getShards().set(root.provider(() -> new Settings(root).list(SettingTable.REPORTS)));
        });
    }

    private static void registerModuleTasks(Project project) {
        TaskContainer tasks = project.getTasks();
        Project root = project.getRootProject();
        Provider<BuildState> state = state(root);
        TaskProvider<?> lock = root.getTasks().named(LOCK);
        TaskProvider<?> prepare = root.getTasks().named(PREPARE);
        Provider<Directory> folder = project.getLayout().getBuildDirectory().dir(NAME);
        // The build script has yet to run, so nothing may be read before the task graph asks for it.
        Lazy<ProjectModel> model = new Lazy<>(() -> new ProjectModel(project));
        Provider<Turn> turn = project.getGradle()
                .getSharedServices()
                .registerIfAbsent(
                        "mutcrapTurn",
                        Turn.class,
                        spec -> spec.getMaxParallelUsages().set(1));
        TaskProvider<AnalyseTask> analyse = tasks.register(ANALYSE, AnalyseTask.class, task -> {
            task.dependsOn(lock);
            task.usesService(state);
            task.usesService(turn);
            task.getResult().set(folder.map(it -> it.dir("result")));
            task.getWork().set(folder.map(it -> it.dir("work")));
            task.getDefaultCache().set(root.getLayout().getBuildDirectory().dir(Job.CACHE));
            task.getGoal().set(project.provider(() -> goals(root).get(0)));
            new AnalysisInputs(project, model).feed(task);
        });
        tasks.register(COLLECT, CollectTask.class, task -> {
            task.dependsOn(prepare, (Callable<?>) () -> model.get().isAnalysed() ? analyse : List.of());
            task.usesService(state);
            task.getBuildState().set(state);
            task.getModule().set(Layouts.module(project));
            task.getResult().set(folder.map(it -> it.dir("result")));
            task.getJobKey()
                    .set(project.provider(() ->
                            model.get().isAnalysed() && analyse.get().getEnabled() && isRequested(project, ANALYSE)
                                    ? analyse.get().getJobKey()
                                    : null));
            task.getSettings().set(project.provider(() -> model.get().settings()));
            task.getWarnings().set(project.provider(() -> model.get().warnings()));
            task.getExemption().set(project.provider(() -> model.get().exemption()));
            task.getUnanalysed().set(project.provider(() -> model.get().unanalysed()));
            task.getRefusal().set(project.provider(() -> model.get().refusal()));
        });
        // Old reports must be gone before anything, such as a compiler, can end the build.
        tasks.configureEach(task -> {
            if (!task.getName().equals(LOCK) && !task.getName().equals(PREPARE)) {
                task.mustRunAfter(lock, prepare);
            }
        });
    }

    private static void registerGoal(Project project, String name, String description) {
        project.getTasks().register(name, task -> {
            task.setGroup(GROUP);
            task.setDescription(description);
            task.dependsOn(project.getRootProject().getTasks().named(VERDICT));
            task.dependsOn((Callable<?>) () -> project.getAllprojects().stream()
                    .map(below -> evaluated(project, below))
                    .filter(Projects::isModule)
                    .map(module -> module.getTasks().named(COLLECT))
                    .collect(Collectors.toList()));
        });
    }

    /** With configuration on demand, a project that was not asked for would seem to hold no code. */
    private static Project evaluated(Project project, Project other) {
        return other.getState().getExecuted() ? other : project.evaluationDependsOn(other.getPath());
    }

    /** With configuration on demand, any project that was not asked for may be one. */
    static List<String> allModules(Project root) {
        return root.getAllprojects().stream()
                .filter(project -> !project.getState().getExecuted() || Projects.isModule(project))
                .map(Layouts::module)
                .collect(Collectors.toList());
    }

    /** The first fault in the settings of this build's modules. */
    private static Optional<String> refusal(Project root) {
        return hiddenProperty(root)
                .or(() -> root.getAllprojects().stream()
                        .filter(project -> isRequested(project, COLLECT))
                        .flatMap(project -> refusalIn(project).stream())
                        .findFirst());
    }

    static Optional<String> refusalIn(Project project) {
        Provider<?> refusal =
                (Provider<?>) project.getTasks().getByName(COLLECT).property("refusal");
        return Optional.ofNullable(refusal.getOrNull()).map(text -> placeOf(project) + text);
    }

    private static String placeOf(Project project) {
        return project.getParent() == null ? "" : "In " + project.getPath() + ": ";
    }

    private static Optional<String> hiddenProperty(Project root) {
        return root.getAllprojects().stream()
                .flatMap(project -> HiddenProperties.refusal(OwnProperties.of(project)).stream()
                        .map(text -> placeOf(project) + text))
                .findFirst()
                .filter(it -> !new Settings(root).skips());
    }

    /** What the user asked for, in the order in which it is done. A check includes a report. */
    private static List<VerdictRequest.Goal> goals(Project root) {
        boolean check = !requested(root, CHECK).isEmpty();
        if (!requested(root, BASELINE).isEmpty()) {
            return check
                    ? List.of(VerdictRequest.Goal.BASELINE, VerdictRequest.Goal.CHECK)
                    : List.of(VerdictRequest.Goal.BASELINE);
        }
        return List.of(
                !check && !requested(root, REPORT).isEmpty() ? VerdictRequest.Goal.REPORT : VerdictRequest.Goal.CHECK);
    }

    /** The modules whose task of this name is part of the build. */
    private static List<String> requested(Project root, String task) {
        return root.getAllprojects().stream()
                .filter(project -> isRequested(project, task))
                .map(Layouts::module)
                .collect(Collectors.toList());
    }

    private static boolean isRequested(Project project, String task) {
        return project.getGradle().getTaskGraph().hasTask(project.absoluteProjectPath(task));
    }

    private static boolean has(Project project, String task) {
        return project.getTasks().getNames().contains(task);
    }

    /** Whichever class loader registers the root's tasks also registers this, so those tasks can use all its methods. */
    private static Provider<BuildState> state(Project project) {
        // Not in the build folder, which this build's own clean deletes.
        File lock = new File(project.getRootDir(), ".gradle/mutcrap-lock");
        return project.getGradle()
                .getSharedServices()
                .registerIfAbsent(
                        "mutcrapState",
                        BuildState.class,
                        spec -> spec.getParameters().getLockFile().set(lock));
    }
}
