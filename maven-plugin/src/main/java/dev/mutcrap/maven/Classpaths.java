package dev.mutcrap.maven;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Toolkit;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.resolver.filter.ArtifactFilter;
import org.apache.maven.artifact.resolver.filter.ScopeArtifactFilter;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.shared.artifact.filter.PatternIncludesArtifactFilter;
import org.codehaus.plexus.util.SelectorUtils;

/** The class paths of a module's test runs, of PIT and of the worker. */
final class Classpaths {
    private final Pom pom;
    private final PitBlock pit;
    private final Resolver resolver;

    Classpaths(Pom pom, PitBlock pit, Resolver resolver) {
        this.pom = pom;
        this.pit = pit;
        this.resolver = resolver;
    }

    static String key(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId();
    }

    static boolean isOnClasspath(Artifact artifact) {
        return artifact.getFile() != null && artifact.getArtifactHandler().isAddedToClasspath();
    }

    static Map<String, String> versions(Collection<Artifact> artifacts) {
        Map<String, String> versions = new TreeMap<>();
        artifacts.forEach(artifact -> versions.put(key(artifact), artifact.getBaseVersion()));
        return versions;
    }

    List<File> worker() throws MutcrapException {
        Toolkit toolkit = new Toolkit(versions(dependencies()));
        return Artifacts.files(resolver.resolve(toolkit.worker(pit.version()), pit.dependencies()));
    }

    /** Where an execution's tests find the module's code. */
    Path code(Surefire surefire) {
        return pom.path(
                surefire.text("classesDirectory").orElse(pom.project.getBuild().getOutputDirectory()));
    }

    /** An execution's, without what its provider brings. */
    Set<String> of(Surefire surefire, Path tests) throws MutcrapException {
        Set<String> path =
                new LinkedHashSet<>(List.of(tests.toString(), code(surefire).toString()));
        dependencies(surefire).forEach(artifact -> path.add(artifact.getFile().getPath()));
        surefire.list("additionalClasspathElements").stream()
                .flatMap(item -> Block.split(item).stream())
                .forEach(element -> path.add(pom.path(element).toString()));
        // Surefire resolves each one by itself.
        for (Block block : surefire.blocks("additionalClasspathDependencies")) {
            Artifacts.files(resolver.resolve(List.of(), List.of(dependency(block))))
                    .forEach(file -> path.add(file.getPath()));
        }
        pit.list("additionalClasspathElements")
                .forEach(element -> path.add(pom.path(element).toString()));
        return path;
    }

    /** The project's dependencies that reach an execution's tests. */
    List<Artifact> dependencies(Surefire surefire) {
        List<ArtifactFilter> excluded = new ArrayList<>();
        surefire.text("classpathDependencyScopeExclude")
                .map(ScopeArtifactFilter::new)
                .ifPresent(excluded::add);
        excluded.add(new PatternIncludesArtifactFilter(surefire.list("classpathDependencyExcludes")));
        return dependencies().stream()
                .filter(artifact -> excluded.stream().noneMatch(filter -> filter.include(artifact)))
                .collect(Collectors.toList());
    }

    /**
     * PIT's class path, from those of the test runs. Class folders come first, so that they hide the jars of the
     * modules which {@code crossModule} mutates.
     */
    void addTo(Job job, Set<String> ofTestRuns) throws MutcrapException {
        Set<String> path = new LinkedHashSet<>(job.tests.classes);
        job.code.forEach(code -> path.addAll(code.classes));
        if (ofTestRuns.isEmpty()) {
            dependencies().forEach(artifact -> path.add(artifact.getFile().getPath()));
        }
        path.addAll(ofTestRuns);
        Map<String, String> versions = versions(dependencies());
        List<Dependency> brought = pit.dependencies().stream()
                .filter(dependency -> dependency.getGroupId().startsWith("org.junit."))
                .collect(Collectors.toList());
        resolver.resolve(new Toolkit(versions).testRuntime(), brought).stream()
                .filter(added -> !versions.containsKey(Artifacts.key(added)))
                .forEach(added -> path.add(added.getFile().getPath()));
        job.tests.classpath.addAll(path);
    }

    private List<Artifact> dependencies() {
        List<String> excluded = pit.list("classpathDependencyExcludes");
        return pom.project.getArtifacts().stream()
                .filter(Classpaths::isOnClasspath)
                .filter(artifact -> excluded.stream().noneMatch(pattern -> SelectorUtils.match(pattern, key(artifact))))
                .collect(Collectors.toList());
    }

    private static Dependency dependency(Block block) throws MutcrapException {
        if (Stream.of("groupId", "artifactId", "version")
                .anyMatch(name -> block.text(name).isEmpty())) {
            throw new MutcrapException("One of Surefire's additionalClasspathDependencies lacks its groupId, artifactId"
                    + " or version. Give all three: dependencyManagement does not reach it.");
        }
        Dependency dependency = new Dependency();
        block.text("groupId").ifPresent(dependency::setGroupId);
        block.text("artifactId").ifPresent(dependency::setArtifactId);
        block.text("version").ifPresent(dependency::setVersion);
        block.text("type").ifPresent(dependency::setType);
        block.text("classifier").ifPresent(dependency::setClassifier);
        for (Block excluded : block.blocks("exclusions")) {
            Exclusion exclusion = new Exclusion();
            excluded.text("groupId").ifPresent(exclusion::setGroupId);
            excluded.text("artifactId").ifPresent(exclusion::setArtifactId);
            dependency.addExclusion(exclusion);
        }
        return dependency;
    }
}
