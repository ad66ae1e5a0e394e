package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Suite;
import java.util.List;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.process.CommandLineArgumentProvider;

/** The parts of a suite that are known only once other tasks have run. */
public final class SuiteInputs {
    private static final String SUFFIX = ".class";

    private final FileTree candidates;
    private final FileCollection classpath;
    private final List<CommandLineArgumentProvider> argumentProviders;
    private final Provider<JavaLauncher> launcher;

    SuiteInputs(TestRun run, FileCollection testRuntime) {
        candidates = run.candidates;
        classpath = run.classpath.plus(testRuntime);
        argumentProviders = run.argumentProviders();
        launcher = run.task.getJavaLauncher();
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

    @Nested
    public List<CommandLineArgumentProvider> getArgumentProviders() {
        return argumentProviders;
    }

    @Nested
    public Provider<JavaLauncher> getLauncher() {
        return launcher;
    }

    void complete(Suite suite) {
        candidates.visit(file -> {
            String path = file.getRelativePath().getPathString();
            if (path.endsWith(SUFFIX) && !path.endsWith("-info" + SUFFIX)) {
                suite.classes.add(
                        path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'));
            }
        });
        suite.classpath.addAll(Layouts.paths(classpath.getFiles()));
        argumentProviders.forEach(provider -> provider.asArguments().forEach(suite.jvmArgs::add));
        if (suite.java == null) {
            suite.java = launcher.get().getExecutablePath().getAsFile().getPath();
        }
    }
}
