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
    private final Project project;
    private final Settings settings;
    private final Optional<JvmProject> jvm;
    private final Optional<PitestPlugin> pitest;
    private final List<String> warnings = new ArrayList<>();

    /** The production code, this project's own first. */
    private final List<Compilation> code = new ArrayList<>();

    private final List<TestRun> suites = new ArrayList<>();
    private String refusal;
    private Classpaths classpaths;
    private Map<String, List<String>> pitOptions;

    ProjectModel(Project project) {
        this.project = project;
        this.settings = new Settings(project);
        this.pitest = PitestPlugin.of(project);
        this.jvm = settings.skips() ? Optional.empty() : Projects.jvm(project);
        if (isAnalysed()) {
            try {
                pitOptions = settings.pitOptions();
                suites.addAll(testTasks().suites(settings.list(Settings.TEST_TASKS), pitest));
                classpaths = new Classpaths(project, suites, pitVersion(), pitest);
                findCode();
            } catch (MutcrapException e) {
                // Thrown by a task, once the old reports are gone.
                refusal = e.getMessage();
            }
        }
    }

    boolean isAnalysed() {
        return jvm.isPresent() && refusal == null;
    }

    /** What is wrong with its settings, or null. */
    String refusal() {
        return refusal;
    }

    /** Its fate if it is rightly not analysed, or null. */
    Fate exemption() {
        if (settings.skips()) {
            return Fate.skipped("skip is set");
        }
        return unsupported().map(Fate::leftOut).orElse(null);
    }

    /** Why it has code that is not analysed although nobody has skipped it, or null. */
    String unanalysed() {
        return settings.skips()
                ? null
                : unsupported().or(() -> jvm.flatMap(JvmProject::leftOut)).orElse(null);
    }

    private Optional<String> unsupported() {
        return Projects.unsupported(project)
                .map(it -> it + "; " + Projects.SUPPORTED + ". To leave it out on purpose, set skip in it");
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
        add(jvm.orElseThrow().compilation(Compilation.MAIN));
        for (SourceSet set : pitest.map(it -> it.sourceSets("mainSourceSets")).orElse(List.of())) {
            // The container's own `contains` goes by name.
            jvmProjects()
                    .filter(it -> it.getPluginManager().hasPlugin("java"))
                    .filter(it -> set.equals(Layouts.sourceSets(it).findByName(set.getName())))
                    .forEach(owner -> add(new JavaCompilation(owner, set)));
        }
        if (settings.isOn(Settings.CROSS_MODULE)) {
            jvmProjects()
                    .filter(classpaths::dependsOn)
                    .forEach(other -> add(Projects.jvm(other).orElseThrow().compilation(Compilation.MAIN)));
        }
        if (pitest.filter(it -> !it.items("additionalMutableCodePaths").isEmpty())
                .isPresent()) {
            warnings.add("mutcrap does not read additionalMutableCodePaths. To let these tests count for other"
                    + " projects, set mutcrap { pit { crossModule = true } }.");
        }
    }

    private void add(Compilation more) {
        if (code.stream()
                .noneMatch(it -> it.owner().equals(more.owner()) && it.name().equals(more.name()))) {
            code.add(more);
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
        addFolders(job);
        addOtherModules(job);
        job.tests.otherSuites.addAll(testTasks().otherThan(suites));
        new Suites(job, project.getTasks().getByName(AnalyseTask.NAME)).describe(suites, classpaths);
        pitest.flatMap(it -> it.text("jvmPath"))
                .ifPresent(java -> job.tests.suites.forEach(suite -> suite.java = java));
        // The configuration cache of Gradle 8 cannot load the lists that List.of makes.
        job.pit.replaceAll((name, values) -> new ArrayList<>(values));
        return job;
    }

    private void addFolders(Job job) {
        Map<Project, Job.Code> modules = new LinkedHashMap<>();
        code.forEach(it -> Layouts.describe(it, modules.computeIfAbsent(it.owner(), owner -> new Job.Code())));
        job.code.addAll(modules.values());
        Stream.concat(code.stream(), tests())
                .flatMap(it -> Layouts.paths(it.resourceFolders()).stream())
                .distinct()
                .forEach(job.resources::add);
        tests().flatMap(it -> Layouts.paths(it.sourceFolders()).stream())
                .distinct()
                .forEach(job.tests.sources::add);
    }

    private void addOtherModules(Job job) {
        jvmProjects().filter(it -> !it.equals(project)).map(Layouts::module).forEach(job.otherModules::add);
        if (SettingTable.dependOnGit(job.settings)) {
            // A module that only a test of another covers must know this too, to follow that test for `since`.
            job.crossModule = jvmProjects().anyMatch(it -> new Settings(it).isOn(Settings.CROSS_MODULE));
            jvmProjects()
                    .flatMap(it -> Projects.jvm(it).orElseThrow().compilations().stream())
                    .forEach(it -> job.sourceSets.add(Layouts.sourceSet(it)));
        }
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
    List<FileCollection> ofCode(Function<Compilation, FileCollection> part) {
        return code.stream().map(part).collect(Collectors.toList());
    }

    /** A shard's run holds a digest of these, so even a comment in them makes it stale. */
    List<FileCollection> digestedTestSources() {
        return settings.text("shard", "").isBlank()
                ? List.of()
                : tests().map(Compilation::files).collect(Collectors.toList());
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
        return suites.isEmpty() ? testTasks().usual() : suites.get(0).task;
    }

    private TestTasks testTasks() {
        return new TestTasks(project, jvm.orElseThrow());
    }

    private Stream<Compilation> tests() {
        return suites.stream().flatMap(suite -> suite.compilations.stream());
    }

    private Stream<Project> jvmProjects() {
        return project.getRootProject().getAllprojects().stream()
                .filter(it -> Projects.jvm(it).isPresent());
    }
}
