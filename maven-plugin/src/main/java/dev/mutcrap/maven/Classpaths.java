package dev.mutcrap.maven;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.plugin.Toolkit;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Dependency;
import org.codehaus.plexus.util.SelectorUtils;

/** The class paths of a module's tests and of its worker. */
final class Classpaths {
    /** The scopes that each value of Surefire's {@code classpathDependencyScopeExclude} stands for. */
    private static final Map<String, Set<String>> SCOPES = Map.of(
            "compile", Set.of("compile", "provided", "system"),
            "runtime", Set.of("compile", "runtime"),
            "compile+runtime", Set.of("compile", "provided", "system", "runtime"),
            "runtime+system", Set.of("compile", "runtime", "system"),
            "test", Set.of("compile", "provided", "system", "runtime", "test"));

    private final Pom pom;
    private final Surefire surefire;
    private final PitBlock pit;
    private final Artifacts artifacts;

    Classpaths(Pom pom, Surefire surefire, PitBlock pit, Artifacts artifacts) {
        this.pom = pom;
        this.surefire = surefire;
        this.pit = pit;
        this.artifacts = artifacts;
    }

    static String key(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId();
    }

    static boolean isOnClasspath(Artifact artifact) {
        return artifact.getFile() != null && artifact.getArtifactHandler().isAddedToClasspath();
    }

    List<File> worker() throws MutcrapException {
        return Artifacts.files(artifacts.resolve(new Toolkit(versions()).worker(pit.version()), pit.dependencies()));
    }

    /** Class folders come first, so that they hide the jars of the modules which {@code crossModule} mutates. */
    void addTo(Job job, Suite suite) throws MutcrapException {
        Set<String> path = new LinkedHashSet<>(job.tests.classes);
        job.code.forEach(code -> path.addAll(code.classes));
        dependencies().forEach(artifact -> path.add(artifact.getFile().getPath()));
        List<String> additional = new ArrayList<>(pit.list("additionalClasspathElements"));
        surefire.list("additionalClasspathElements", "maven.test.additionalClasspath")
                .ifPresent(additional::addAll);
        additional.forEach(element -> path.add(pom.path(element).toString()));

        Map<String, String> versions = versions();
        Toolkit toolkit = new Toolkit(versions);
        List<Dependency> brought = new ArrayList<>(surefire.engines());
        pit.dependencies().stream()
                .filter(dependency -> dependency.getGroupId().startsWith("org.junit."))
                .forEach(brought::add);
        for (org.eclipse.aether.artifact.Artifact added : artifacts.resolve(toolkit.testRuntime(), brought)) {
            if (!versions.containsKey(Artifacts.key(added))) {
                path.add(added.getFile().getPath());
            }
        }
        job.tests.classpath.addAll(path);
        suite.classpath.addAll(path);
        if (versions.containsKey("org.junit.platform:junit-platform-commons")) {
            suite.rules.launcher = Launcher.PLATFORM;
        } else if (versions.containsKey("org.testng:testng")) {
            suite.rules.launcher = Launcher.TESTNG;
        } else if (versions.containsKey("junit:junit")) {
            suite.rules.launcher = Launcher.JUNIT4;
        }
    }

    private Map<String, String> versions() {
        Map<String, String> versions = new TreeMap<>();
        dependencies().forEach(artifact -> versions.put(key(artifact), artifact.getBaseVersion()));
        return versions;
    }

    private List<Artifact> dependencies() {
        List<String> excluded = new ArrayList<>(pit.list("classpathDependencyExcludes"));
        surefire.list("classpathDependencyExcludes", "maven.test.dependency.excludes")
                .ifPresent(excluded::addAll);
        Set<String> scopes = surefire.text("classpathDependencyScopeExclude")
                .map(scope -> SCOPES.getOrDefault(scope, Set.of()))
                .orElse(Set.of());
        return pom.project.getArtifacts().stream()
                .filter(artifact -> isOnClasspath(artifact) && !scopes.contains(artifact.getScope()))
                .filter(artifact -> excluded.stream().noneMatch(pattern -> SelectorUtils.match(pattern, key(artifact))))
                .collect(Collectors.toList());
    }
}
