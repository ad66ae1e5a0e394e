package dev.mutcrap.gradle.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.SettingTable;
import java.io.File;

/** What a job's facts depend on, without absolute paths: its part of the build cache's key. */
final class JobKey {
    private JobKey() {}

    static String of(Job job, File buildFolder) {
        JsonSerializer<String> relocate = (text, type, context) ->
                new JsonPrimitive(text.replace(buildFolder.getPath(), "$BUILD").replace(job.root, "$ROOT"));
        Gson json =
                new GsonBuilder().registerTypeAdapter(String.class, relocate).create();
        JsonObject key = json.toJsonTree(job).getAsJsonObject();
        key.add("settings", json.toJsonTree(SettingTable.valuesDecidingFacts(job.settings)));
        key.getAsJsonObject("pit").remove("threads");
        key.remove("renewBaseline");
        // Only `since` reads these, and that is never cached.
        key.remove("crossModule");
        key.remove("otherModules");
        key.remove("sourceSets");
        return key.toString();
    }
}
