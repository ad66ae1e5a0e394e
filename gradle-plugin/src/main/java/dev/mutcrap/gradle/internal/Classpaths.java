package dev.mutcrap.gradle.internal;

import dev.mutcrap.minion.framework.TestRules.Launcher;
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
import org.gradle.api.attributes.Usage;
import org.gradle.api.file.FileCollection;

/** What an analysis needs beside the project's own classes, worked out from the tests' dependencies. */
final class Classpaths {
    /** The configuration in which a build names PIT plugins. */
    static final String EXTRA_PLUGINS = "mutcrap";

    /** PIT and its plugins. */
    final FileCollection pit;

    /** The jars of the other projects that the tests depend on. */
    final List<FileCollection> otherProjects = new ArrayList<>();

    private final Project project;
    private final Set<String> projects = new HashSet<>();
    private final Map<TestRun, Launcher> launchers = new HashMap<>();
    private final Map<TestRun, FileCollection> launcherJars = new HashMap<>();

    Classpaths(Project project, List<TestRun> runs, String pitVersion, Optional<PitestPlugin> pitest)
            throws MutcrapException {
        this.project = project;
        runs.forEach(this::read);

        List<Dependency> tools = new ArrayList<>();
        for (Project at = project; at != null; at = at.getParent()) {
            Configuration plugins = at.getConfigurations().findByName(EXTRA_PLUGINS);
            addMissing(tools, plugins == null ? List.of() : List.copyOf(plugins.getAllDependencies()));
        }
        pitest.ifPresent(it -> addMissing(tools, it.plugins()));
        List<String> own = new ArrayList<>(Toolkit.worker(pitVersion, launchers.values()));
        own.remove(Toolkit.WORKER);
        addMissing(tools, dependencies(own));
        pit = resolvable(tools);
    }

    private void read(TestRun run) {
        Map<String, String> versions = new HashMap<>();
        run.compilations.forEach(it -> read(it, versions));
        Toolkit declared = new Toolkit(versions);
        Launcher used = TaskRules.launcher(run.task);
        Launcher launcher =
                run.borrowed ? declared.frameworks().stream().findFirst().orElse(used) : used;
        // Only the JUnit Platform comes without its launcher, whose version must be known before any task runs.
        Toolkit toolkit = launcher == Launcher.PLATFORM && !declared.offers(launcher) ? ofJars(run) : declared;
        launchers.put(run, launcher);
        launcherJars.put(run, resolvable(dependencies(toolkit.launcher(launcher))));
    }

    private static Toolkit ofJars(TestRun run) {
        try {
            return Toolkit.ofJars(run.classpath.getFiles());
        } catch (RuntimeException madeByATask) {
            // Gradle reports any other cause when the analysis asks for these files.
            return new Toolkit(Map.of());
        }
    }

    private void read(Compilation compilation, Map<String, String> versions) {
        ResolvableDependencies runtime = project.getConfigurations()
                .getByName(compilation.runtimeConfiguration())
                .getIncoming();
        for (ResolvedComponentResult component : runtime.getResolutionResult().getAllComponents()) {
            ModuleVersionIdentifier id = component.getModuleVersion();
            if (id != null) {
                versions.putIfAbsent(id.getGroup() + ":" + id.getName(), id.getVersion());
            }
            path(component.getId()).ifPresent(projects::add);
        }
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

    Launcher launcher(TestRun run) {
        return launchers.get(run);
    }

    /** The launcher, if the build leaves it out. Gradle 8 then brings its own. */
    FileCollection launcherJars(TestRun run) {
        return launcherJars.get(run);
    }

    /** Whether the tests have that project on their class path, directly or through others. */
    boolean dependsOn(Project other) {
        return projects.contains(other.getBuildTreePath());
    }
}
