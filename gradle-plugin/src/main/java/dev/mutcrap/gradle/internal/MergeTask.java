package dev.mutcrap.gradle.internal;

import dev.mutcrap.launch.Folders;
import dev.mutcrap.launch.Gate;
import dev.mutcrap.launch.MutcrapException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Joins shard reports and gates on them. It compiles nothing. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class MergeTask extends ConcludingTask {
    private static final String REPORT = "report.json";

    /** Report files, or folders that hold them, relative to the root project. */
    @Internal
    public abstract ListProperty<String> getShards();

    @TaskAction
    public void merge() throws IOException {
        Gate gate = gate();
        Path out = Path.of(gate.out);
        List<Path> reports = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        for (String name : getShards().get()) {
            if (!reports.addAll(find(Path.of(gate.root).resolve(name).normalize()))) {
                empty.add(name);
            }
        }
        if (reports.stream().noneMatch(report -> out.equals(report.getParent()))) {
            clear(out);
        }
        if (getSkip().get()) {
            saySkipped();
        } else if (reports.isEmpty() || !empty.isEmpty()) {
            throw new GradleException((empty.isEmpty() ? "" : "There is no " + REPORT + " in " + empty + ". ")
                    + "Name the shards' reports, or folders that hold them, with -Pmutcrap.reports=A,B.");
        } else {
            gate.shards = reports.stream().map(Path::toString).collect(Collectors.toList());
            conclude(gate);
        }
    }

    private static List<Path> find(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return Files.exists(path) ? List.of(path) : List.of();
        }
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(file -> file.endsWith(REPORT)).sorted().collect(Collectors.toList());
        }
    }

    private static void clear(Path out) {
        try {
            Folders.clearReports(out);
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
    }
}
