package dev.mutcrap.gradle.internal;

import dev.mutcrap.launch.Event;
import dev.mutcrap.launch.Gate;
import dev.mutcrap.launch.MutcrapException;
import dev.mutcrap.launch.Worker;
import java.io.IOException;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.VerificationException;

/** Writes the build's reports and gives its verdict. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class ConcludingTask extends DefaultTask {
    @Internal
    public abstract Property<String> getRenewBaseline();

    @Internal
    public abstract DirectoryProperty getRoot();

    @Internal
    public abstract DirectoryProperty getReports();

    @Internal
    public abstract MapProperty<String, String> getSettings();

    @Internal
    public abstract Property<Boolean> getSkip();

    Gate gate() {
        Gate gate = new Gate();
        gate.root = getRoot().get().getAsFile().getPath();
        gate.out = getReports().get().getAsFile().getPath();
        gate.settings.putAll(getSettings().get());
        gate.renewBaseline = getRenewBaseline().get();
        return gate;
    }

    void conclude(Gate gate) throws IOException {
        try {
            Event.Conclusion conclusion = Worker.onThisJava(WorkerJars.unpack(getTemporaryDir()), new Log(getLogger()))
                    .conclude(gate);
            if (!conclusion.success) {
                throw new VerificationException(conclusion.message);
            }
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }

    void saySkipped() {
        getLogger().lifecycle("mutcrap is skipped: nothing was analysed, and there is no report.");
    }
}
