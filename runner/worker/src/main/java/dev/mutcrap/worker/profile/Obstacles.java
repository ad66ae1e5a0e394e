package dev.mutcrap.worker.profile;

import java.io.File;
import java.util.List;
import java.util.Optional;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.environment.EnvironmentResetPlugin;
import org.pitest.mutationtest.environment.TransformationPlugin;

/** What only PIT's own minions can run. */
final class Obstacles {
    /** These rewrite or reload the classes under test in their own way, for which PIT's minions have special support. */
    private static final List<String> CLASS_LOADING_LIBRARIES =
            List.of("powermock", "jmockit", "quarkus", "robolectric", "gwtmockito");

    private Obstacles() {}

    /** Why the tuned runner can run no mutant of this module. */
    static Optional<String> find(ReportOptions pit, PluginServices plugins) {
        if (pit.isFullMutationMatrix() || !pit.getMutationEngine().equals("gregor")) {
            return Optional.of("PIT is set to a full matrix or another engine");
        }
        Optional<String> library = CLASS_LOADING_LIBRARIES.stream()
                .filter(name -> pit.getClassPathElements().stream()
                        .anyMatch(entry -> entry.endsWith(".jar")
                                && new File(entry).getName().startsWith(name)))
                .findFirst();
        return library.map(name -> "the tests use " + name)
                .or(() -> plugins.findClientClasspathPlugins().stream()
                        .filter(plugin ->
                                plugin instanceof TransformationPlugin || plugin instanceof EnvironmentResetPlugin)
                        .map(plugin -> plugin.getClass().getName())
                        .filter(name ->
                                !name.startsWith("org.pitest.mutationtest.") && !name.startsWith("dev.mutcrap."))
                        .findFirst()
                        .map(name -> "the PIT plugin " + name + " works inside them"));
    }
}
