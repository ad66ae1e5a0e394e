package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Reports;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Deletes what an earlier build concluded, so that it cannot pass for this one's. */
@UntrackedTask(because = "It only deletes")
public abstract class PrepareTask extends DefaultTask {
    @Internal
    public abstract DirectoryProperty getReports();

    @Internal
    public abstract Property<BuildState> getBuildState();

    @TaskAction
    public void prepare() {
        // A build that analyses has the lock by now. One that skips everything leaves a running build's reports alone.
        if (!getBuildState().get().tryHold()) {
            return;
        }
        try {
            Reports.clear(getReports().get().getAsFile().toPath());
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }
}
