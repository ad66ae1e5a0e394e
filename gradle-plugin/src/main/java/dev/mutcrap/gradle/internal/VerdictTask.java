package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Fate;
import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.SettingTable;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.GradleException;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Judges all projects of this build together. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class VerdictTask extends ReportsTask {
    /** The modules that this build was asked to cover. */
    @Internal
    public abstract ListProperty<String> getModules();

    /** With those that it does not cover. */
    @Internal
    public abstract ListProperty<String> getAllModules();

    @Internal
    public abstract ListProperty<VerdictRequest.Goal> getGoals();

    @TaskAction
    public void judge() throws IOException {
        Fate uncollected =
                Fate.broken("A task that its analysis needs has failed. Fix the failure that Gradle reports.");
        Fates fates = new Fates();
        for (String module : getModules().get()) {
            fates.add(module, getBuildState().get().fate(module).orElse(uncollected));
        }
        if (fates.needVerdict()) {
            for (VerdictRequest.Goal goal : getGoals().get()) {
                VerdictRequest request = request();
                request.goal = goal;
                request.allModules.addAll(getAllModules().get());
                conclude(request, fates);
            }
        } else if (fates.allSkippedOnPurpose()
                || SettingTable.isOn(getSettings().get(), SettingTable.SKIP)) {
            getLogger().lifecycle(skipped(fates.unanalysed()));
        } else {
            throw new GradleException(nothingToAnalyse(fates.notAnalysed()));
        }
    }

    static String skipped(List<VerdictRequest.Note> unanalysed) {
        String line = "mutcrap is skipped: nothing was analysed, and there is no report.";
        return unanalysed.isEmpty()
                ? line
                : unanalysed.stream()
                        .map(VerdictTask::name)
                        .collect(Collectors.joining(", ", line + " Not skipped, but not analysed either: ", "."));
    }

    private static String name(VerdictRequest.Note note) {
        return note.module.equals(".") ? "the root project" : note.module;
    }

    private static String nothingToAnalyse(List<VerdictRequest.Note> modules) {
        if (modules.isEmpty()) {
            return "There is nothing to analyse: " + Projects.SUPPORTED
                    + ", and no project here applies a plugin for one of them.";
        }
        return modules.stream()
                .map(note -> "\n  " + name(note) + ": " + note.reason)
                .collect(Collectors.joining("", "There is nothing to analyse.", ""));
    }
}
