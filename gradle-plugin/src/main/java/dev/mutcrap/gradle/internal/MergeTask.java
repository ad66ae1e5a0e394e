package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Fates;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Shards;
import dev.mutcrap.plugin.VerdictRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.GradleException;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Joins shard reports and gates on them. It compiles nothing. */
@UntrackedTask(because = "Each build states its verdict")
public abstract class MergeTask extends ConcludingTask {
    /** Report files, or folders that hold them, relative to the root project. */
    @Internal
    public abstract ListProperty<String> getShards();

    @TaskAction
    public void merge() throws IOException {
        VerdictRequest request = request();
        List<Path> places =
                getShards().get().stream().map(Path.of(request.root)::resolve).collect(Collectors.toList());
        getBuildState().get().hold();
        try {
            Shards shards = Shards.takeFrom(places, Path.of(request.out), new Log(getLogger()));
            if (getSkip().get()) {
                saySkipped();
                return;
            }
            request.shards = shards.files("-P");
        } catch (MutcrapException e) {
            throw new GradleException(e.getMessage());
        }
        conclude(request, new Fates());
    }
}
