package dev.mutcrap.gradle.internal;

import static dev.mutcrap.plugin.SettingProperties.PREFIX;

import dev.mutcrap.gradle.MutcrapExtension;
import dev.mutcrap.gradle.PitSettings;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Setting;
import dev.mutcrap.plugin.SettingProperties;
import dev.mutcrap.plugin.SettingTable;
import dev.mutcrap.plugin.Worker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.provider.ProviderFactory;

/** What the user gave for one project: gradle-pitest-plugin's block, under the {@code mutcrap} blocks, under {@code -P}. */
final class Settings {
    static final String TEST_TASKS = "testTasks";
    static final String PIT = "pit.";
    static final String PIT_VERSION = PIT + "version";
    static final String CROSS_MODULE = PIT + "crossModule";
    static final String JVM_ARGS = PIT + "jvmArgs";

    private static final String PLUGIN_CONFIGURATION = PIT + "pluginConfiguration";

    /** A list keeps its items apart, since a JVM argument may hold a comma. */
    private final Map<String, Object> given = new TreeMap<>();

    Settings(Project project) {
        PitestPlugin.of(project).ifPresent(pitest -> pitest.options().forEach((name, value) -> put(PIT + name, value)));
        inherit(project);
        ProviderFactory providers = project.getProviders();
        put(Worker.LIBRARY, providers.systemProperty(PREFIX + Worker.LIBRARY).getOrNull());
        for (String alias : List.of("skipTests", "skipPitest")) {
            String value = providers.gradleProperty(alias).getOrElse("false");
            if (value.isEmpty() || Boolean.parseBoolean(value)) {
                put(SettingTable.SKIP, true);
            }
        }
        properties(project).forEach((key, value) -> {
            String name = key.substring(PREFIX.length());
            if (name.startsWith(PIT) || SettingProperties.isSetting(key)) {
                put(name, value.isEmpty() && (SettingTable.isFlag(name) || name.equals(CROSS_MODULE)) ? "true" : value);
            }
        });
        // The worker does not run in the project's folder.
        given.computeIfPresent(
                Worker.LIBRARY, (name, file) -> project.getRootDir().toPath().resolve(file.toString()));
    }

    /** The build's, under those of each subproject down to this one. */
    private static Map<String, String> properties(Project project) {
        Map<String, String> properties =
                project.getParent() == null ? new TreeMap<>() : properties(project.getParent());
        properties.putAll(OwnProperties.of(project).apply(PREFIX));
        return properties;
    }

    /** The command that records the baseline afresh, with the settings that only properties gave. */
    static String renewBaseline(Project project) {
        return SettingProperties.renewBaseline(
                "gradle mutcrapBaseline",
                "-P",
                property -> Optional.ofNullable(
                        project.getProviders().gradleProperty(property).getOrNull()));
    }

    private void inherit(Project project) {
        if (project.getParent() != null) {
            inherit(project.getParent());
        }
        MutcrapExtension own = project.getExtensions().findByType(MutcrapExtension.class);
        if (own != null) {
            Blocks.properties(MutcrapExtension.class, own).forEach((name, it) -> put(name, it.getOrNull()));
            Blocks.properties(PitSettings.class, own.getPit()).forEach((name, it) -> put(PIT + name, it.getOrNull()));
        }
    }

    private void put(String name, Object value) {
        if (value instanceof Map) {
            ((Map<?, ?>) value).forEach((key, item) -> put(name + "." + key, item));
        } else if (value != null) {
            given.put(name, value);
        }
    }

    /** The settings that the Rust library checks, unknown ones included. */
    Map<String, String> forLibrary() {
        Map<String, String> settings = new TreeMap<>();
        given.keySet().stream()
                .filter(name -> !name.startsWith(PIT))
                .forEach(name -> settings.put(name, text(name, "")));
        return SettingTable.forWorker(settings, Setting.Reader.PLUGINS, Setting.Reader.GRADLE);
    }

    Map<String, List<String>> pitOptions() throws MutcrapException {
        Map<String, List<String>> options = new TreeMap<>();
        Set<String> own = Set.of(PIT_VERSION, CROSS_MODULE, JVM_ARGS);
        for (String key : given.keySet()) {
            if (key.startsWith(PIT) && !own.contains(key) && !key.startsWith(PLUGIN_CONFIGURATION + ".")) {
                PitOption option = PitOption.named(key.substring(PIT.length()))
                        .orElseThrow(() -> new MutcrapException("There is no setting " + PREFIX + key
                                + ". PIT's options are: version, crossModule, jvmArgs, pluginConfiguration.KEY, "
                                + Arrays.stream(PitOption.values())
                                        .map(Enum::name)
                                        .collect(Collectors.joining(", "))
                                + "."));
                options.put(option.name(), option.isList() ? list(key) : List.of(text(key, "")));
            }
        }
        options.values().removeIf(List::isEmpty);
        return options;
    }

    Map<String, String> pluginConfiguration() {
        Map<String, String> entries = new TreeMap<>();
        given.keySet().stream()
                .filter(key -> key.startsWith(PLUGIN_CONFIGURATION + "."))
                .forEach(key -> entries.put(key.substring(PLUGIN_CONFIGURATION.length() + 1), text(key, "")));
        return entries;
    }

    boolean setsPitThreshold() {
        return PitOption.setsThreshold(option -> Optional.of(text(PIT + option, "")));
    }

    boolean skips() {
        return isOn(SettingTable.SKIP);
    }

    boolean isOn(String name) {
        return Boolean.parseBoolean(text(name, "").trim());
    }

    String text(String name, String otherwise) {
        Object value = given.getOrDefault(name, otherwise);
        return value instanceof Collection ? String.join(",", list(name)) : value.toString();
    }

    List<String> list(String name) {
        Object value = given.getOrDefault(name, "");
        Collection<?> items = value instanceof Collection
                ? (Collection<?>) value
                : Arrays.asList(value.toString().trim().split("\\s*,\\s*", -1));
        return items.stream()
                .map(Object::toString)
                .filter(item -> !item.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
