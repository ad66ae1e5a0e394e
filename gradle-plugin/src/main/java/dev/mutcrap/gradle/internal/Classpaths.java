package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Toolkit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.artifacts.ModuleVersionIdentifier;
import org.gradle.api.artifacts.ResolvableDependencies;
import org.gradle.api.artifacts.component.ComponentIdentifier;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedComponentResult;
import org.gradle.api.artifacts.result.ResolvedDependencyResult;
import org.gradle.api.attributes.Usage;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;

/** What an analysis needs beside the project's own classes, worked out from the tests' dependencies. */
final class Classpaths {
    /** The configuration in which a build names PIT plugins. */
    static final String EXTRA_PLUGINS = "mutcrap";

    /** PIT and its plugins. */
    final FileCollection pit;

    /** What Gradle's own test runner would add to the tests' class path. */
    final FileCollection testRuntime;

    /** The jars of the other projects that the tests depend on. */
    final List<FileCollection> otherProjects = new ArrayList<>();

    private final Project project;
    private final Set<String> directProjects = new HashSet<>();
    private final Toolkit toolkit;

    Classpaths(Project project, List<TestRun> suites, String pitVersion, Optional<PitestPlugin> pitest)
            throws MutcrapException {
        this.project = project;
        Map<String, String> versions = new HashMap<>();
        suites.forEach(suite -> suite.sourceSets.forEach(set -> read(set, versions)));
        toolkit = new Toolkit(versions);
        testRuntime = resolvable(dependencies(toolkit.testRuntime()));

        List<Dependency> tools = new ArrayList<>();
        for (Project at = project; at != null; at = at.getParent()) {
            Configuration plugins = at.getConfigurations().findByName(EXTRA_PLUGINS);
            addMissing(tools, plugins == null ? List.of() : List.copyOf(plugins.getAllDependencies()));
        }
        pitest.ifPresent(it -> addMissing(tools, it.plugins()));
        List<String> own = new ArrayList<>(toolkit.worker(pitVersion));
        own.remove(Toolkit.WORKER);
        addMissing(tools, dependencies(own));
        pit = resolvable(tools);
    }

    private void read(SourceSet set, Map<String, String> versions) {
        ResolvableDependencies runtime = project.getConfigurations()
                .getByName(set.getRuntimeClasspathConfigurationName())
                .getIncoming();
        for (ResolvedComponentResult component : runtime.getResolutionResult().getAllComponents()) {
            ModuleVersionIdentifier id = component.getModuleVersion();
            if (id != null) {
                versions.putIfAbsent(id.getGroup() + ":" + id.getName(), id.getVersion());
            }
        }
        runtime.getResolutionResult().getRoot().getDependencies().stream()
                .filter(it -> it instanceof ResolvedDependencyResult && !it.isConstraint())
                .map(it -> path(((ResolvedDependencyResult) it).getSelected().getId()))
                .forEach(path -> path.ifPresent(directProjects::add));
        String own = project.getBuildTreePath();
        otherProjects.add(runtime.artifactView(view -> view.componentFilter(
                        id -> path(id).filter(path -> !path.equals(own)).isPresent()))
                .getFiles());
    }

    private static Optional<String> path(ComponentIdentifier id) {
        return id instanceof ProjectComponentIdentifier
                ? Optional.of(((ProjectComponentIdentifier) id).getBuildTreePath())
                : Optional.empty();
    }

    private static void addMissing(List<Dependency> tools, List<Dependency> more) {
        Set<String> taken = tools.stream().map(Classpaths::key).collect(Collectors.toSet());
        more.stream()
                .filter(it -> it.getGroup() == null || !taken.contains(key(it)))
                .forEach(tools::add);
    }

    private static String key(Dependency dependency) {
        return dependency.getGroup() + ":" + dependency.getName();
    }

    private List<Dependency> dependencies(List<String> coordinates) {
        return coordinates.stream().map(project.getDependencies()::create).collect(Collectors.toList());
    }

    private Configuration resolvable(List<Dependency> dependencies) {
        Configuration detached =
                project.getConfigurations().detachedConfiguration(dependencies.toArray(new Dependency[0]));
        detached.getAttributes()
                .attribute(Usage.USAGE_ATTRIBUTE, project.getObjects().named(Usage.class, Usage.JAVA_RUNTIME));
        return detached;
    }

    boolean hasFramework() {
        return toolkit.hasFramework();
    }

    boolean dependsDirectlyOn(Project other) {
        return directProjects.contains(other.getBuildTreePath());
    }
}
