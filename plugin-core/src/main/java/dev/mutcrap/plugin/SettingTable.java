package dev.mutcrap.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What each setting is and what it affects, from the table that the Rust library reads too. A name that is not in it is
 * always passed on, so that the library refuses it.
 */
public final class SettingTable {
    public static final String SKIP = "skip";
    public static final String REPORTS = "reports";

    private static final String FAST = "fast";
    private static final String USE_BASELINE = "useBaseline";
    private static final Content TABLE = read();

    private SettingTable() {}

    private static final class Content {
        List<Setting> settings = List.of();
        Map<String, String> reportFiles = Map.of();
    }

    private static Content read() {
        try (InputStream in = SettingTable.class.getResourceAsStream("table.json")) {
            return new Gson().fromJson(new String(in.readAllBytes(), UTF_8), Content.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Setting> all() {
        return List.copyOf(TABLE.settings);
    }

    /** The names of all files that a verdict can write. */
    static List<String> reportFiles() {
        return List.copyOf(TABLE.reportFiles.values());
    }

    private static Optional<Setting> named(String name) {
        return TABLE.settings.stream().filter(it -> it.name.equals(name)).findFirst();
    }

    public static boolean isFlag(String name) {
        return named(name).filter(it -> it.kind == Setting.Kind.FLAG).isPresent();
    }

    public static boolean isOn(Map<String, String> given, String flag) {
        return Boolean.parseBoolean(given.getOrDefault(flag, "").trim());
    }

    /** All that is given, but for what the calling plugin reads in its {@code own} roles. */
    public static Map<String, String> forWorker(Map<String, String> given, Setting.Reader... own) {
        Map<String, String> passed = new TreeMap<>(given);
        TABLE.settings.stream().filter(it -> List.of(own).contains(it.readBy)).forEach(it -> passed.remove(it.name));
        return passed;
    }

    /** The given settings whose values can change what a run stores. See also {@link #filesDecidingFacts}. */
    public static Map<String, String> valuesDecidingFacts(Map<String, String> given) {
        Map<String, String> deciding = new TreeMap<>(given);
        TABLE.settings.stream()
                .filter(it -> it.kind == Setting.Kind.FILE || !decidesFacts(it, given))
                .forEach(it -> deciding.remove(it.name));
        return deciding;
    }

    /** The files whose content can change what a run stores, absolute or relative to the top project. */
    public static List<String> filesDecidingFacts(Map<String, String> given) {
        return TABLE.settings.stream()
                .filter(it -> it.kind == Setting.Kind.FILE && decidesFacts(it, given))
                .map(it -> isGiven(it, given) ? given.get(it.name).trim() : it.byDefault)
                .filter(file -> !file.isEmpty())
                .collect(Collectors.toList());
    }

    /**
     * Whether a baseline is in use, and is not of the measure {@code written}. That is all of it that decides a full run's facts,
     * so a cache need not take each new entry for a change.
     */
    public static boolean hasClassicBaseline(Map<String, String> given, Path root) throws IOException {
        Setting baseline = TABLE.settings.stream()
                .filter(it -> it.affects.contains(Setting.Effect.BASELINE))
                .findFirst()
                .orElseThrow();
        Path file =
                root.resolve(isGiven(baseline, given) ? given.get(baseline.name).trim() : baseline.byDefault);
        if ((given.containsKey(USE_BASELINE) && !isOn(given, USE_BASELINE)) || !Files.isRegularFile(file)) {
            return false;
        }
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return lines.noneMatch(
                    Pattern.compile("\"measure\"\\s*:\\s*\"written\"").asPredicate());
        }
    }

    /** Whether the same files can give another result, so that none may be reused. */
    public static boolean dependOnGit(Map<String, String> given) {
        return TABLE.settings.stream()
                .anyMatch(
                        it -> it.affects.contains(Setting.Effect.GIT) && isGiven(it, given) && decidesFacts(it, given));
    }

    /** The names of the settings that decide what a baseline holds, or where it is. */
    static List<String> ofBaseline() {
        return TABLE.settings.stream()
                .filter(it ->
                        it.affects.contains(Setting.Effect.SCORES) || it.affects.contains(Setting.Effect.BASELINE))
                .map(Setting::name)
                .collect(Collectors.toList());
    }

    private static boolean decidesFacts(Setting setting, Map<String, String> given) {
        return setting.affects.contains(Setting.Effect.FACTS)
                || (setting.affects.contains(Setting.Effect.FAST_PLAN) && isOn(given, FAST));
    }

    private static boolean isGiven(Setting setting, Map<String, String> given) {
        return !given.getOrDefault(setting.name, "").isBlank();
    }
}
