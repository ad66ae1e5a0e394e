package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.PitOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;

/** What a project has told gradle-pitest-plugin. It is read by reflection, so that any version will do. */
final class PitestPlugin {
    private static final String ID = "info.solidsoft.pitest";
    private static final String NAME = "pitest";
    private static final Set<String> ALSO_TAKEN = Set.of("jvmArgs", "pluginConfiguration");
    private static final Map<String, String> RENAMED = Map.of(
            "timeoutConstInMillis", "timeoutConstant",
            "reportDir", "reportsDirectory",
            "historyInputLocation", "historyInputFile",
            "historyOutputLocation", "historyOutputFile",
            "inputCharset", "inputEncoding",
            "outputCharset", "outputEncoding");

    private final Project project;
    private final Map<String, Provider<?>> properties;

    private PitestPlugin(Project project, Object extension) {
        this.project = project;
        this.properties = Blocks.properties(extension.getClass(), extension);
    }

    static Optional<PitestPlugin> of(Project project) {
        return Optional.ofNullable(project.getExtensions().findByName(NAME))
                .filter(extension -> project.getPluginManager().hasPlugin(ID))
                .map(extension -> new PitestPlugin(project, extension));
    }

    /** Its options under their names in the {@code pit} block. Those that are not set are null. */
    Map<String, Object> options() {
        Map<String, Object> options = new TreeMap<>();
        properties.forEach((own, property) -> {
            String name = RENAMED.getOrDefault(own, own);
            if (PitOption.named(name).isPresent() || ALSO_TAKEN.contains(name)) {
                options.put(name, property.getOrNull());
            }
        });
        // Its users expect PIT's HTML report, which mutcrap otherwise spares.
        options.putIfAbsent(PitOption.outputFormats.name(), List.of("HTML", "XML"));
        // Its default is not the user's choice, and is often too old.
        text("pitestVersion").filter(it -> !it.equals(defaultVersion())).ifPresent(it -> options.put("version", it));
        return options;
    }

    private Object defaultVersion() {
        try {
            return project.getPlugins()
                    .getPlugin(ID)
                    .getClass()
                    .getField("DEFAULT_PITEST_VERSION")
                    .get(null);
        } catch (ReflectiveOperationException unknown) {
            return "";
        }
    }

    /** The PIT plugins that it would add. */
    List<Dependency> plugins() {
        List<Dependency> plugins = new ArrayList<>();
        text("junit5PluginVersion")
                .map(version -> project.getDependencies().create("org.pitest:pitest-junit5-plugin:" + version))
                .ifPresent(plugins::add);
        project.getConfigurations().getByName(NAME).getAllDependencies().stream()
                .filter(it -> !it.getName().equals("pitest-command-line"))
                .forEach(plugins::add);
        return plugins;
    }

    /** The value of {@code mainSourceSets} or {@code testSourceSets}. */
    List<SourceSet> sourceSets(String name) {
        return items(name).stream().map(SourceSet.class::cast).collect(Collectors.toList());
    }

    Collection<?> items(String name) {
        return value(name).map(Collection.class::cast).orElse(List.of());
    }

    Optional<String> text(String name) {
        return value(name).map(Object::toString);
    }

    private Optional<Object> value(String name) {
        return Optional.ofNullable(properties.get(name)).map(Provider::getOrNull);
    }
}
