package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Fate;
import java.io.IOException;
import java.util.Map;
import java.util.function.BiConsumer;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Hands one project's result to the verdict. It runs only after a current analysis, so old facts are never judged. */
@UntrackedTask(because = "It vouches for this build")
public abstract class CollectTask extends DefaultTask {
    @Internal
    public abstract Property<String> getModule();

    @Internal
    public abstract MapProperty<String, String> getSettings();

    @Internal
    public abstract ListProperty<String> getWarnings();

    /** Present if the project is rightly not analysed. */
    @Internal
    public abstract Property<Fate> getExemption();

    /** Present if the project has code that is not analysed, and that nobody has skipped. */
    @Internal
    public abstract Property<String> getUnanalysed();

    /** {@link PrepareTask} throws it first, unless that task is excluded. */
    @Internal
    public abstract Property<String> getRefusal();

    /** Absent if the analysis was excluded or disabled. */
    @Internal
    public abstract Property<String> getJobKey();

    @Internal
    public abstract DirectoryProperty getResult();

    /** The {@link BuildState}, which another class loader may have loaded. */
    @Internal
    public abstract Property<BiConsumer<String, String>> getBuildState();

    @TaskAction
    public void collect() throws IOException {
        if (getRefusal().isPresent()) {
            throw new GradleException(getRefusal().get());
        }
        getWarnings().get().forEach(getLogger()::warn);
        Fate fate = fate().withUnanalysedCode(getUnanalysed().getOrNull());
        getBuildState().get().accept(getModule().get(), fate.toText());
    }

    private Fate fate() throws IOException {
        if (getExemption().isPresent()) {
            return getExemption().get();
        }
        Map<String, String> settings = getSettings().get();
        return getJobKey().isPresent()
                ? new ResultFolder(getResult().get().getAsFile().toPath())
                        .fate(getJobKey().get(), settings)
                : Fate.broken("Its task mutcrapAnalyse did not run. To leave a project out, set skip in it.", settings);
    }
}
