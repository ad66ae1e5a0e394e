package dev.mutcrap.gradle.internal;

import com.google.gson.Gson;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.ModuleAnalysis;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.SettingTable;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.plugin.Worker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.LocalState;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.jvm.toolchain.JavaLauncher;

/** Runs PIT on one project and stores the raw facts. It judges nothing, so a new limit does not run it again. */
@CacheableTask
public abstract class AnalyseTask extends DefaultTask {
    static final String NAME = "mutcrapAnalyse";

    private static final int OLDEST_JAVA = 11;

    /** It holds absolute paths, so {@link #getJobKey} stands for it as an input. */
    @Internal
    public abstract Property<Job> getJob();

    @Internal
    public abstract Property<VerdictRequest.Goal> getGoal();

    @Internal
    public abstract DirectoryProperty getBuildFolder();

    /** It changes no result, so it is neither an input nor an output. */
    @Internal
    public abstract DirectoryProperty getDefaultCache();

    @Input
    public String getJobKey() {
        return JobKey.of(getJob().get(), getBuildFolder().get().getAsFile());
    }

    /** Such a baseline keeps the build on the measure classic. */
    @Input
    public boolean getClassicBaseline() throws IOException {
        return SettingTable.hasClassicBaseline(getJob().get().settings, Path.of(getJob().get().root));
    }

    /** The report takes lines and suppression comments from them. */
    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract ConfigurableFileCollection getSources();

    @Classpath
    public abstract ConfigurableFileCollection getClasses();

    @Classpath
    public abstract ConfigurableFileCollection getOtherClasses();

    @Classpath
    public abstract ConfigurableFileCollection getPitClasspath();

    /** All that the test tasks read, such as the data files that a build declares for them. */
    @Classpath
    public abstract ConfigurableFileCollection getTestInputs();

    /** The baseline and the native library, where they decide the result. */
    @InputFiles
    @PathSensitive(PathSensitivity.NONE)
    public abstract ConfigurableFileCollection getOtherInputs();

    @Nested
    public abstract ListProperty<SuiteInputs> getSuites();

    @Nested
    public abstract Property<JavaLauncher> getLauncher();

    @OutputDirectory
    public abstract DirectoryProperty getResult();

    @OutputDirectory
    public abstract DirectoryProperty getPitReports();

    @LocalState
    public abstract DirectoryProperty getWork();

    @Inject
    @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it.
    protected abstract ObjectFactory getObjects();

    @TaskAction
    public void analyse() throws IOException {
        ResultFolder result = result();
        result.begin(getJobKey());
        if (getClasses()
                .getAsFileTree()
                .matching(files -> files.include("**/*.class").exclude("**/*-info.class"))
                .isEmpty()) {
            if (isUncompiled()) {
                result.markBroken(
                        "There are sources but no class folders. Its compilation was left out, or another"
                                + " build has cleaned it. Run this build again, with its compile tasks and no other beside it.");
                keepOutOfCache();
            } else {
                result.finishWithoutCode();
            }
            return;
        }
        try {
            ModuleAnalysis analysis = ModuleAnalysis.run(worker(), completeJob());
            if (analysis.isBroken()) {
                result.markBroken(analysis.fate().reason().orElse(""));
                keepOutOfCache();
            } else {
                result.finish();
            }
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }

    /** Gradle makes a class folder whenever it compiles, even if no class comes of it. */
    private boolean isUncompiled() {
        List<String> folders = getJob().get().code.stream()
                .flatMap(code -> code.sources.stream())
                .collect(Collectors.toList());
        return getClasses().filter(File::exists).isEmpty()
                && getSources().getFiles().stream()
                        .filter(file -> file.getName().endsWith(".java")
                                || file.getName().endsWith(".kt"))
                        .anyMatch(file -> folders.stream().anyMatch(file.toPath()::startsWith));
    }

    ResultFolder result() {
        return new ResultFolder(getResult().get().getAsFile().toPath());
    }

    private Worker worker() throws IOException {
        List<File> classpath = new ArrayList<>(WorkerJars.unpack(getTemporaryDir()));
        classpath.addAll(getPitClasspath().getFiles());
        JavaLauncher launcher = getLauncher().get();
        int version = launcher.getMetadata().getLanguageVersion().asInt();
        Path java = launcher.getExecutablePath().getAsFile().toPath();
        Log log = new Log(getLogger());
        return version >= OLDEST_JAVA ? new Worker(java, version, classpath, log) : Worker.onThisJava(classpath, log);
    }

    private Job completeJob() {
        // A copy, so that the key stays what it was.
        Job job = new Gson().fromJson(new Gson().toJson(getJob().get()), Job.class);
        job.goal = getGoal().get();
        job.run = result().run.toString();
        job.work = getWork().get().getAsFile().getPath();
        job.cache = getDefaultCache().get().getAsFile().getPath();
        job.pitReports = getPitReports().get().getAsFile().getPath();
        job.otherClasses.addAll(Layouts.paths(getOtherClasses().getFiles()));
        List<SuiteInputs> inputs = getSuites().get();
        for (int at = 0; at < inputs.size(); at++) {
            inputs.get(at).complete(job.tests.suites.get(at), job.tests, getClasses(), getObjects());
        }
        if (inputs.isEmpty()) {
            job.tests.classpath.addAll(Layouts.paths(getClasses().getFiles()));
        }
        return job;
    }

    /**
     * A failed task is not cached, but it would also end the build before the one report. No public API says "done, but
     * do not store", so this uses the one that Gradle keeps stable for Develocity.
     */
    private void keepOutOfCache() {
        try {
            getOutputs().getClass().getMethod("doNotStoreInCache").invoke(getOutputs());
        } catch (ReflectiveOperationException e) {
            throw new GradleException("The analysis broke; see " + getWork().get() + ". This version of Gradle cannot"
                    + " keep it out of the build cache unless it fails. Run with --continue to get the report.");
        }
    }
}
