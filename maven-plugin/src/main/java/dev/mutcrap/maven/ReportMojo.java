package dev.mutcrap.maven;

import dev.mutcrap.plugin.VerdictRequest;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles, runs PIT and writes the reports to target/mutcrap. Fails the build only if the analysis itself broke.
 */
@Mojo(
        name = "report",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES, lifecycle = "mutcrap")
public final class ReportMojo extends AnalysisMojo {
    public ReportMojo() {
        super(VerdictRequest.Goal.REPORT);
    }
}
