package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Joins shard reports and gates on them. It compiles nothing. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class MergeTask extends ReportsTask {
    /** Report files, or folders that hold them, relative to the root project. */
    @Internal
    public abstract ListProperty<String> getShards();

    @TaskAction
    public void merge() throws IOException {
        refuseWrongSettings();
        VerdictRequest request = request();
        request.shards = getShards().get().stream()
                .map(place -> Path.of(request.root).resolve(place).toString())
                .collect(Collectors.toList());
        conclude(request, new Fates());
    }
}
