package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Judges all projects of this build together. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class VerdictTask extends ConcludingTask {
    /** The modules that this build was asked to cover. */
    @Internal
    public abstract ListProperty<String> getModules();

    @Internal
    public abstract ListProperty<VerdictRequest.Goal> getGoals();

    @Internal
    public abstract DirectoryProperty getCollected();

    @TaskAction
    public void judge() throws IOException {
        VerdictRequest gate = gate();
        Path collected = getCollected().get().getAsFile().toPath();
        boolean skip = getSkip().get();
        for (String module : getModules().get()) {
            Optional<Entry> entry = Entry.read(collected, module);
            if (entry.isPresent()) {
                add(entry.get(), gate);
                skip |= entry.get().skippedOnPurpose;
            } else {
                gate.broken.add(new VerdictRequest.Note(
                        module, "A task that its analysis needs has failed. Fix the failure that Gradle reports."));
            }
        }
        if (!gate.runs.isEmpty() || !gate.broken.isEmpty()) {
            for (VerdictRequest.Goal goal : getGoals().get()) {
                gate.goal = goal;
                conclude(gate);
            }
        } else if (skip) {
            saySkipped();
        } else {
            throw new GradleException(nothingToAnalyse(gate));
        }
    }

    private static void add(Entry entry, VerdictRequest gate) {
        if (entry.skipped != null) {
            gate.skipped.add(new VerdictRequest.Note(entry.module, entry.skipped));
            return;
        }
        gate.modules.put(entry.module, entry.settings);
        if (entry.run != null) {
            gate.runs.add(entry.run);
        } else {
            gate.broken.add(new VerdictRequest.Note(entry.module, entry.broken));
        }
    }

    private static String nothingToAnalyse(VerdictRequest gate) {
        if (gate.skipped.isEmpty()) {
            return "There is nothing to analyse: " + ProjectModel.SUPPORTED
                    + ", and no project here applies the java or kotlin(\"jvm\") plugin.";
        }
        return gate.skipped.stream()
                .map(note -> "\n  " + (note.module.equals(".") ? "the root project" : note.module) + ": " + note.reason)
                .collect(Collectors.joining("", "There is nothing to analyse.", ""));
    }
}
