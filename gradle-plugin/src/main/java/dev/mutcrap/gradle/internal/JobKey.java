package dev.mutcrap.gradle.internal;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Worker;
import java.io.File;
import java.util.List;

/** What a job's facts depend on, without absolute paths: its part of the build cache's key. */
final class JobKey {
    /** They change no fact. The baseline and the library count by their content. */
    private static final List<String> NEVER =
            List.of("formats", "threads", "acceptDebt", "baseline", "skip", Worker.LIBRARY);

    /** They judge facts, and only {@code fast} lets that decide which mutants run. */
    private static final List<String> WHEN_FAST = List.of("limit", "exclude", "lambdas");

    private JobKey() {}

    static String of(Job job, File buildFolder) {
        JsonSerializer<String> relocate = (text, type, context) ->
                new JsonPrimitive(text.replace(buildFolder.getPath(), "$BUILD").replace(job.root, "$ROOT"));
        JsonObject key = new GsonBuilder()
                .registerTypeAdapter(String.class, relocate)
                .create()
                .toJsonTree(job)
                .getAsJsonObject();
        JsonObject settings = key.getAsJsonObject("settings");
        NEVER.forEach(settings::remove);
        if (!Boolean.parseBoolean(job.settings.getOrDefault("fast", "").trim())) {
            WHEN_FAST.forEach(settings::remove);
        }
        key.getAsJsonObject("pit").remove("threads");
        key.remove("renewBaseline");
        // Only `since` reads these, and that is never cached.
        key.remove("crossModule");
        key.remove("otherModules");
        return key.toString();
    }
}
