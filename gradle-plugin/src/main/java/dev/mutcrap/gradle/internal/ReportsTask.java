package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Event;
import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Verdict;
import dev.mutcrap.plugin.VerdictRequest;
import dev.mutcrap.plugin.Worker;
import java.io.IOException;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.VerificationException;

/** Clears or writes the build's reports. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class ReportsTask extends DefaultTask {
    @Internal
    public abstract Property<String> getRenewBaseline();

    @Internal
    public abstract DirectoryProperty getRoot();

    @Internal
    public abstract DirectoryProperty getReports();

    @Internal
    public abstract MapProperty<String, String> getSettings();

    @Internal
    public abstract Property<BuildState> getBuildState();

    /** What is wrong with the settings, as far as that is known before anything compiles. */
    @Internal
    public abstract Property<String> getRefusal();

    void refuseWrongSettings() {
        if (getRefusal().isPresent()) {
            throw new GradleException(getRefusal().get());
        }
    }

    VerdictRequest request() {
        VerdictRequest request = new VerdictRequest();
        request.root = getRoot().get().getAsFile().getPath();
        request.out = getReports().get().getAsFile().getPath();
        request.settings.putAll(getSettings().get());
        request.renewBaseline = getRenewBaseline().get();
        return request;
    }

    void conclude(VerdictRequest request, Fates fates) throws IOException {
        getBuildState().get().hold();
        try {
            Event.Conclusion conclusion = Verdict.give(worker(), request, fates);
            if (!conclusion.success) {
                throw new VerificationException(conclusion.message);
            }
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }

    Worker worker() throws IOException {
        return Worker.onThisJava(WorkerJars.unpack(getTemporaryDir()), new Log(getLogger()));
    }
}
