package dev.mutcrap.maven;

import dev.mutcrap.plugin.VerdictRequest;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles, runs PIT and records today's offenders in mutcrap-baseline.json, so that only new or worse methods fail
 * a check. Run again, it only tightens the record, unless acceptDebt is set.
 */
@Mojo(name = "baseline", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES, lifecycle = "mutcrap")
public final class BaselineMojo extends AnalysisMojo {
    public BaselineMojo() {
        super(VerdictRequest.Goal.BASELINE);
    }
}
