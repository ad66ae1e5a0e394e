package dev.mutcrap.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The shard reports that a merge reads. They may lie in the folder that it writes to. */
public final class Shards {
    private static final String REPORT = "report.json";

    private final Set<Path> files = new TreeSet<>();
    private final List<Path> fruitless = new ArrayList<>();

    private Shards() {}

    /** Finds the reports among files and in folders, and clears all other reports from {@code out}. */
    public static Shards takeFrom(List<Path> places, Path out, Console console) throws MutcrapException {
        Shards shards = new Shards();
        try {
            Path result =
                    Files.exists(out.resolve(REPORT)) ? out.resolve(REPORT).toRealPath() : null;
            for (Path place : places) {
                shards.add(place, result);
            }
            if (result != null && shards.files.contains(result) && isShard(result)) {
                Path kept =
                        Files.createDirectories(result.resolveSibling("shard")).resolve(REPORT);
                Files.move(result, kept, StandardCopyOption.REPLACE_EXISTING);
                console.info("Moved the shard " + result + " to " + kept + ", to make room for the merged report.");
                shards.files.remove(result);
                shards.files.add(kept);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new MutcrapException(
                    "Cannot collect the shard reports: " + e + ". Check that file's permissions.", e);
        }
        Reports.clear(out, shards.files);
        return shards;
    }

    /** For {@link VerdictRequest#shards}. {@code option} is what sets a property on the command line, such as {@code -D}. */
    public List<String> files(String option) throws MutcrapException {
        if (files.isEmpty() && fruitless.isEmpty()) {
            throw new MutcrapException(
                    "There is nothing to merge. Name the shards' " + REPORT + " files, or folders that"
                            + " hold them, as in " + option + SettingProperties.PREFIX + "reports=shards.");
        }
        if (!fruitless.isEmpty()) {
            throw new MutcrapException("There is no shard report at " + fruitless.get(0) + ". Name the " + REPORT
                    + " of each run that had the shard setting, or a folder that holds them.");
        }
        return files.stream().map(Path::toString).collect(Collectors.toList());
    }

    /** A damaged report.json is taken too, so that the merge names it. An earlier merge's {@code result} is not. */
    private void add(Path place, Path result) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(place)) {
            try (Stream<Path> walk = Files.walk(place.toRealPath())) {
                walk.filter(file -> Files.isRegularFile(file) && file.toString().endsWith(".json"))
                        .filter(file -> (file.endsWith(REPORT) && !file.equals(result)) || isShard(file))
                        .forEach(found::add);
            }
        } else if (Files.exists(place)) {
            found.add(place.toRealPath());
        }
        files.addAll(found);
        if (found.isEmpty()) {
            fruitless.add(place);
        }
    }

    private static boolean isShard(Path file) {
        try (JsonReader json = new JsonReader(Files.newBufferedReader(file, UTF_8))) {
            json.beginObject();
            boolean ours = false;
            while (json.hasNext()) {
                String name = json.nextName();
                ours |= name.equals("schemaVersion");
                if (ours && name.equals("facts")) {
                    return true;
                }
                json.skipValue();
            }
            return false;
        } catch (IOException | IllegalStateException otherContent) {
            return false;
        }
    }
}
