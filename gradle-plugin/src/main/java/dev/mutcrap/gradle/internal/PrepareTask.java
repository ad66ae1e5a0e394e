package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.MutcrapException;
import java.io.IOException;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Deletes what an earlier build concluded, so that it cannot pass for this one's. */
@UntrackedTask(because = "It only deletes")
public abstract class PrepareTask extends DefaultTask {
    @Internal
    public abstract DirectoryProperty getReports();

    @Internal
    public abstract DirectoryProperty getCollected();

    @TaskAction
    public void prepare() throws IOException {
        try {
            Folders.clearReports(getReports().get().getAsFile().toPath());
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
        Folders.delete(getCollected().get().getAsFile().toPath());
    }
}
