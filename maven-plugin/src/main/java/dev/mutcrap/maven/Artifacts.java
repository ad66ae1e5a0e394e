package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Toolkit;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Resolves what the worker and the tests need beyond the project's own dependencies. */
final class Artifacts implements Resolver {
    private static final List<String> RUN_TIME = List.of("", "compile", "runtime");

    private final RepositorySystem system;
    private final RepositorySystemSession session;
    private final MavenProject project;

    Artifacts(RepositorySystem system, RepositorySystemSession session, MavenProject project) {
        this.system = system;
        this.session = session;
        this.project = project;
    }

    /** Enough to conclude, without PIT. */
    List<File> workerAlone() throws MutcrapException {
        return files(resolve(List.of(Toolkit.WORKER), List.of()));
    }

    static List<File> files(List<Artifact> artifacts) {
        return artifacts.stream().map(Artifact::getFile).collect(Collectors.toList());
    }

    static String key(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId();
    }

    @Override
    public List<Artifact> resolve(List<String> ours, List<org.apache.maven.model.Dependency> users)
            throws MutcrapException {
        Map<String, Dependency> wanted = new LinkedHashMap<>();
        for (String coordinates : ours) {
            Artifact artifact = new DefaultArtifact(coordinates);
            wanted.put(key(artifact), new Dependency(artifact, "runtime"));
        }
        for (org.apache.maven.model.Dependency user : users) {
            Dependency dependency = RepositoryUtils.toDependency(user, session.getArtifactTypeRegistry());
            wanted.put(
                    key(dependency.getArtifact()),
                    user.getSystemPath() == null ? dependency.setScope("runtime") : dependency);
        }
        List<RemoteRepository> repositories = new ArrayList<>(project.getRemotePluginRepositories());
        project.getRemoteProjectRepositories().stream()
                .filter(repository -> !repositories.contains(repository))
                .forEach(repositories::add);
        DependencyRequest request = new DependencyRequest(
                new CollectRequest(List.copyOf(wanted.values()), null, repositories),
                (node, parents) -> node.getDependency() == null
                        || parents.size() <= 1
                        || RUN_TIME.contains(node.getDependency().getScope()));
        try {
            return system.resolveDependencies(session, request).getArtifactResults().stream()
                    .map(ArtifactResult::getArtifact)
                    .collect(Collectors.toList());
        } catch (DependencyResolutionException e) {
            throw new MutcrapException(
                    "Cannot get the libraries that the analysis needs. Check the build's repositories, and run once"
                            + " without --offline",
                    e);
        }
    }
}
