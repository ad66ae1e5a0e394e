package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.SettingTable;
import dev.mutcrap.plugin.Toolkit;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.testing.Test;

/** Reads a configured project: whether it is analysed, and with which code, tests and tools. */
final class ProjectModel {
    static final String SUPPORTED = "mutcrap supports Java and Kotlin/JVM projects";

    private final Project project;
    private final Settings settings;
    private final Optional<PitestPlugin> pitest;
    private final List<String> warnings = new ArrayList<>();

    /** The production code, with the project that holds it. */
    private final Map<SourceSet, Project> code = new LinkedHashMap<>();

    private final List<TestRun> suites = new ArrayList<>();
    private final String skipped;
    private String refusal;
    private Classpaths classpaths;
    private Map<String, List<String>> pitOptions;

    ProjectModel(Project project) {
        this.project = project;
        this.settings = new Settings(project);
        this.pitest = PitestPlugin.of(project);
        this.skipped = settings.skips()
                ? "skip is set"
                : unsupported(project).map(it -> it + "; " + SUPPORTED).orElse(null);
        if (isAnalysed()) {
            try {
                pitOptions = settings.pitOptions();
                suites.addAll(new TestTasks(project).suites(settings.list(Settings.TEST_TASKS), pitest));
                classpaths = new Classpaths(project, suites, pitVersion(), pitest);
                findCode();
            } catch (MutcrapException e) {
                // Thrown by a task, once the old reports are gone.
                refusal = e.getMessage();
            }
        }
    }

    /** Whether the report must account for this project. One that only groups others is not a module. */
    static boolean isModule(Project project) {
        return isJvm(project) || unsupported(project).isPresent();
    }

    private static boolean isJvm(Project project) {
        return project.getPluginManager().hasPlugin("java");
    }

    private static Optional<String> unsupported(Project project) {
        if (project.getPluginManager().hasPlugin("org.jetbrains.kotlin.multiplatform")) {
            return Optional.of("it is a Kotlin Multiplatform project");
        }
        return Stream.of("base", "application", "library", "dynamic-feature", "test")
                .filter(kind -> project.getPluginManager().hasPlugin("com.android." + kind))
                .findAny()
                .map(kind -> "it is an Android project");
    }

    boolean isAnalysed() {
        return isJvm(project) && skipped == null && refusal == null;
    }

    /** What is wrong with its settings, or null. */
    String refusal() {
        return refusal;
    }

    /** Its fate if it is rightly not analysed, or null. */
    Fate exemption() {
        if (skipped == null) {
            return null;
        }
        return settings.skips() ? Fate.skipped(skipped) : Fate.leftOut(skipped);
    }

    Map<String, String> settings() {
        return settings.forLibrary();
    }

    List<String> warnings() {
        return warnings;
    }

    private String pitVersion() {
        return settings.text(Settings.PIT_VERSION, Toolkit.DEFAULT_PIT);
    }

    private void findCode() {
        code.put(Layouts.main(project), project);
        for (SourceSet set : pitest.map(it -> it.sourceSets("mainSourceSets")).orElse(List.of())) {
            // The container's own `contains` goes by name.
            jvmProjects()
                    .filter(it -> set.equals(Layouts.sourceSets(it).findByName(set.getName())))
                    .forEach(owner -> code.put(set, owner));
        }
        if (settings.isOn(Settings.CROSS_MODULE)) {
            jvmProjects().filter(classpaths::dependsOn).forEach(other -> code.put(Layouts.main(other), other));
        }
        if (pitest.filter(it -> !it.items("additionalMutableCodePaths").isEmpty())
                .isPresent()) {
            warnings.add("mutcrap does not read additionalMutableCodePaths. To let these tests count for other"
                    + " projects, set mutcrap { pit { crossModule = true } }.");
        }
    }

    /** All of the job that is known before anything is compiled. */
    Job job() {
        Job job = new Job();
        job.root = project.getRootDir().getPath();
        job.settings.putAll(settings.forLibrary());
        job.renewBaseline = Settings.renewBaseline(project);
        job.pitVersion = pitVersion();
        job.pitThreshold = jvmProjects().map(Settings::new).anyMatch(Settings::setsPitThreshold);
        job.pit.putAll(pitOptions);
        job.pit.remove(PitOption.reportsDirectory.name());
        // The worker does not run in the project's folder.
        for (PitOption path :
                List.of(PitOption.configDirectory, PitOption.historyInputFile, PitOption.historyOutputFile)) {
            job.pit.computeIfPresent(
                    path.name(),
                    (name, given) -> List.of(project.file(given.get(0)).getPath()));
        }
        job.pluginConfiguration.putAll(settings.pluginConfiguration());
        Map<Project, Job.Code> modules = new LinkedHashMap<>();
        code.forEach(
                (set, owner) -> Layouts.describe(set, owner, modules.computeIfAbsent(owner, it -> new Job.Code())));
        job.code.addAll(modules.values());
        // A module that only a test of another covers must know this too, to follow that test for `since`.
        job.crossModule = SettingTable.dependOnGit(job.settings)
                && jvmProjects().anyMatch(it -> new Settings(it).isOn(Settings.CROSS_MODULE));
        Stream.concat(code.keySet().stream(), testSets())
                .forEach(set ->
                        job.resources.addAll(Layouts.paths(set.getResources().getSrcDirs())));
        testSets().forEach(set -> job.tests.sources.addAll(Layouts.paths(Layouts.sourceFolders(set))));
        jvmProjects().filter(it -> !it.equals(project)).map(Layouts::module).forEach(job.otherModules::add);
        new Suites(job, project.getTasks().getByName(AnalyseTask.NAME)).describe(suites, classpaths);
        pitest.flatMap(it -> it.text("jvmPath"))
                .ifPresent(java -> job.tests.suites.forEach(suite -> suite.java = java));
        // The configuration cache of Gradle 8 cannot load the lists that List.of makes.
        job.pit.replaceAll((name, values) -> new ArrayList<>(values));
        return job;
    }

    File pitReports() {
        String folder = new File(Layouts.buildFolder(project), "reports/pitest").getPath();
        return project.file(settings.text(Settings.PIT + PitOption.reportsDirectory, folder));
    }

    /** The files that settings name, where their content decides the facts. */
    List<File> decidingFiles() {
        return SettingTable.filesDecidingFacts(settings()).stream()
                .map(project.getRootProject()::file)
                .collect(Collectors.toList());
    }

    /** What the production code gives, such as its sources or class folders. */
    List<FileCollection> ofCode(Function<SourceSet, FileCollection> part) {
        return code.keySet().stream().map(part).collect(Collectors.toList());
    }

    /** A shard's run holds a digest of these, so even a comment in them makes it stale. */
    List<FileCollection> digestedTestSources() {
        return settings.text("shard", "").isBlank()
                ? List.of()
                : testSets().map(SourceSet::getAllSource).collect(Collectors.toList());
    }

    List<TestRun> suites() {
        return suites;
    }

    /** In the order of the job's suites. */
    List<SuiteInputs> suiteInputs() {
        return suites.stream()
                .map(run -> new SuiteInputs(run, classpaths.launcherJars(run), settings.list(Settings.JVM_ARGS)))
                .collect(Collectors.toList());
    }

    Classpaths classpaths() {
        return classpaths;
    }

    /** The task whose Java runs the worker. */
    Test leadingTest() {
        return suites.isEmpty() ? new TestTasks(project).named("test") : suites.get(0).task;
    }

    private Stream<SourceSet> testSets() {
        return suites.stream().flatMap(suite -> suite.sourceSets.stream()).distinct();
    }

    private Stream<Project> jvmProjects() {
        return project.getRootProject().getAllprojects().stream().filter(ProjectModel::isJvm);
    }
}
