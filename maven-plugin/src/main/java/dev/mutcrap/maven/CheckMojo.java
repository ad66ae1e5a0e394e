package dev.mutcrap.maven;

import dev.mutcrap.plugin.VerdictRequest;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles, runs PIT, writes the reports to target/mutcrap, and fails the build if a method's score is above the limit
 * or cannot be decided.
 */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES, lifecycle = "mutcrap")
public final class CheckMojo extends AnalysisMojo {
    public CheckMojo() {
        super(VerdictRequest.Goal.CHECK);
    }
}
