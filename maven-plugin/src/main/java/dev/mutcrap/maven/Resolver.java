package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import java.util.List;
import org.apache.maven.model.Dependency;
import org.eclipse.aether.artifact.Artifact;

/** Gets libraries from the build's repositories. */
interface Resolver {
    /** With their run-time dependencies. One of the user's replaces ours with the same group and artifact. */
    List<Artifact> resolve(List<String> ours, List<Dependency> users) throws MutcrapException;
}
