package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Reports;
import dev.mutcrap.plugin.Verdict;
import java.io.IOException;
import org.gradle.api.GradleException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Deletes what an earlier build concluded, so that it cannot pass for this one's. Then it refuses wrong settings. */
@UntrackedTask(because = "It only deletes")
public abstract class PrepareTask extends ReportsTask {
    /** Whether this build also merges, so that a report may be one of its shards. */
    @Internal
    public abstract Property<Boolean> getMerging();

    @TaskAction
    public void prepare() throws IOException {
        // A build that analyses has the lock by now. One that skips everything leaves a running build's reports alone.
        if (getBuildState().get().tryHold()) {
            clear();
        }
        refuseWrongSettings();
    }

    private void clear() throws IOException {
        try {
            if (getMerging().get()) {
                Verdict.clearForMerge(worker(), request());
            } else {
                Reports.clear(getReports().get().getAsFile().toPath());
            }
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }
}
