package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Toolkit;
import java.nio.file.Path;
import java.util.List;

/** Refuses a PIT that is too old, before the build spends its time on compiling. */
final class PitRelease {
    private PitRelease() {}

    /** Passes over the modules that will not be analysed. */
    static void check(List<Pom> modules) throws MutcrapException {
        for (Pom module : modules) {
            String version = new PitBlock(module).version();
            if (!Toolkit.supports(version) && isAnalysed(module)) {
                Toolkit.requireSupported(version);
            }
        }
    }

    private static boolean isAnalysed(Pom module) throws MutcrapException {
        if (Reactor.isAggregator(module.project) || Skipping.reason(module).isPresent()) {
            return false;
        }
        for (Path root : new Sources(module).main()) {
            if (CodeFiles.any(root, ".java", ".kt")) {
                return true;
            }
        }
        return false;
    }
}
