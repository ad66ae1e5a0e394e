package dev.mutcrap.gradle.internal;

import dev.mutcrap.minion.framework.GradleNames;
import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.plugin.Toolkit;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.process.CommandLineArgumentProvider;

/** The parts of a suite that are known only once other tasks have run. */
public final class SuiteInputs {
    private static final Map<Launcher, String> NAMES = Map.of(
            Launcher.JUNIT4, "JUnit 4", Launcher.PLATFORM, "the JUnit Platform's launcher", Launcher.TESTNG, "TestNG");

    private final String task;
    private final FileCollection classes;
    private final FileTree candidates;
    private final FileCollection classpath;
    private final FileCollection launcherJars;
    private final Provider<Boolean> inferModulePath;
    private final List<CommandLineArgumentProvider> argumentProviders;
    private final List<String> lastArguments;
    private final Provider<JavaLauncher> java;
    private final List<InputProperty> properties;
    private final TaskEnvironment environment;

    /** Null if the task's conditions do not matter. */
    private final OnlyIf onlyIf;

    private transient OnlyIf.Answer runs;

    SuiteInputs(TestRun run, FileCollection launcherJars, List<String> lastArguments) {
        this.task = run.task.getPath();
        this.classes = run.classes;
        this.candidates = run.candidates;
        this.classpath = run.classpath;
        this.launcherJars = launcherJars;
        this.inferModulePath = run.task.getModularity().getInferModulePath();
        this.argumentProviders = TaskJvm.argumentProviders(run.task);
        this.lastArguments = new ArrayList<>(lastArguments);
        this.java = run.task.getJavaLauncher();
        this.properties = run.borrowed || run.task.getEnabled() ? InputProperty.of(run.task) : new ArrayList<>();
        this.environment = new TaskEnvironment(run.task);
        this.onlyIf = run.borrowed || !run.task.getEnabled() ? null : new OnlyIf(run.task);
    }

    @Input
    public String getRuns() {
        return runs().name();
    }

    /** Asked once, so that the result is cached under the answer that it was made with. */
    private OnlyIf.Answer runs() {
        if (runs == null) {
            runs = onlyIf == null ? OnlyIf.Answer.YES : onlyIf.ask();
        }
        return runs;
    }

    @Classpath
    public FileCollection getClasses() {
        return classes;
    }

    /** The class files that the task's {@code include} and {@code exclude} leave. */
    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileTree getCandidates() {
        return candidates;
    }

    @Classpath
    public FileCollection getClasspath() {
        return classpath;
    }

    /** They are used only if the class path turns out to lack a launcher. */
    @Classpath
    public FileCollection getLauncherJars() {
        return launcherJars;
    }

    @Input
    public Provider<Boolean> getInferModulePath() {
        return inferModulePath;
    }

    @Nested
    public List<CommandLineArgumentProvider> getArgumentProviders() {
        return argumentProviders;
    }

    /** PIT's {@code jvmArgs}, which win over the task's. */
    @Input
    public List<String> getLastArguments() {
        return lastArguments;
    }

    @Nested
    public Provider<JavaLauncher> getJava() {
        return java;
    }

    @Nested
    public List<InputProperty> getInputProperties() {
        return properties;
    }

    void complete(Suite suite, Job.Tests tests, FileCollection code, ObjectFactory objects) {
        if (suite.skipped == null && runs() == OnlyIf.Answer.NO) {
            suite.skipped = "an onlyIf of " + task + " is false";
        } else if (runs() == OnlyIf.Answer.UNKNOWN) {
            tests.unapplied.add(
                    "The task " + task + " has an onlyIf that only that task can evaluate, so its tests count.");
        }
        Candidates.in(candidates).stream()
                .filter(new GradleNames(suite.rules)::mayInclude)
                .forEach(suite.classes::add);
        FileCollection all = withLauncher(suite);
        // With test fixtures or in a suite of their own, tests see their project as a jar, which PIT would not mutate.
        suite.classpath.addAll(Layouts.paths(code.minus(all).getFiles()));
        if (isModule()) {
            objects.newInstance(ModulePath.class).split(all, suite);
        } else {
            suite.classpath.addAll(Layouts.paths(all.getFiles()));
        }
        addArguments(suite.jvmArgs);
        environment.complete(suite, System.getenv().keySet());
        properties.forEach(it -> suite.inputs.put(it.getName(), it.text()));
        if (suite.java == null) {
            suite.java = java.get().getExecutablePath().getAsFile().getPath();
        }
        List<String> loaded =
                Layouts.paths(code.minus(all).plus(classes).plus(all).getFiles());
        loaded.removeAll(tests.classpath);
        tests.classpath.addAll(loaded);
    }

    private FileCollection withLauncher(Suite suite) {
        Launcher launcher = suite.rules.launcher;
        if (Toolkit.ofJars(classpath.getFiles()).canLaunch(launcher)) {
            return classpath;
        }
        if (!launcherJars.isEmpty()) {
            return classpath.plus(launcherJars);
        }
        if (suite.skipped == null && !suite.classes.isEmpty()) {
            suite.skipped = task + " uses " + NAMES.getOrDefault(launcher, "a framework that mutcrap does not know")
                    + (NAMES.containsKey(launcher) ? ", which is not on its class path" : "");
        }
        suite.rules.launcher = Launcher.NONE;
        return classpath;
    }

    private boolean isModule() {
        return inferModulePath.get()
                && classes.getFiles().stream().anyMatch(folder -> new File(folder, "module-info.class").exists());
    }

    private void addArguments(List<String> arguments) {
        argumentProviders.forEach(provider -> provider.asArguments().forEach(arguments::add));
        // Gradle's default. It would clash with a heap that is sized for PIT in any other way.
        if (arguments.stream().noneMatch(it -> it.startsWith("-Xmx"))
                && lastArguments.stream().noneMatch(it -> it.matches("-Xm[sx].*|-XX:\\w*(HeapSize|RAM).*"))) {
            arguments.add("-Xmx512m");
        }
        arguments.addAll(lastArguments);
    }
}
