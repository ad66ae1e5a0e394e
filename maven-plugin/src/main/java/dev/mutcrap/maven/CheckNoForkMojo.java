package dev.mutcrap.maven;

import dev.mutcrap.plugin.VerdictRequest;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Does what check does, but does not compile first. Use it in a plugin block, where the build has compiled already.
 */
@Mojo(
        name = "check-no-fork",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class CheckNoForkMojo extends AnalysisMojo {
    public CheckNoForkMojo() {
        super(VerdictRequest.Goal.CHECK);
    }
}
