package dev.mutcrap.gradle.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Hands one project's result to the verdict. It runs only after a current analysis, so old facts are never judged. */
@UntrackedTask(because = "It vouches for this build")
public abstract class CollectTask extends DefaultTask {
    @Internal
    public abstract Property<Entry> getEntry();

    @Internal
    public abstract Property<String> getRefusal();

    /** False if the analysis was excluded or disabled. */
    @Internal
    public abstract Property<Boolean> getAnalysed();

    @Internal
    public abstract DirectoryProperty getResult();

    @Internal
    public abstract DirectoryProperty getCollected();

    @TaskAction
    public void collect() throws IOException {
        if (getRefusal().isPresent()) {
            throw new GradleException(getRefusal().get());
        }
        Entry entry = getEntry().get();
        entry.warnings.forEach(getLogger()::warn);
        if (entry.skipped == null) {
            readResult(entry, getResult().get().getAsFile().toPath());
        }
        entry.write(getCollected().get().getAsFile().toPath());
    }

    private void readResult(Entry entry, Path result) throws IOException {
        Path run = result.resolve(AnalyseTask.RUN);
        Path broken = result.resolve(AnalyseTask.BROKEN);
        if (!getAnalysed().get()) {
            entry.broken = "Its task mutcrapAnalyse did not run. To leave a project out, set skip in it.";
        } else if (Files.exists(run)) {
            entry.run = run.toString();
        } else if (Files.exists(broken)) {
            entry.broken = Files.readString(broken);
        } else {
            entry.skipped = "it has no production code";
        }
    }
}
