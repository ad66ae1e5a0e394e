package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.pit.Pit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProfilerTest extends ProfileTestBase {
    private boolean usesCache() throws BrokenRunException {
        Options options = new Options(module.job);
        try (NativeRun run = module.open();
                Pit pit = new Pit(
                        module.job, options, run.setup(), Set.of(Fees.class.getName()), Map.of(), console::add)) {
            return new Profiler(pit, options, run, console::add, console::add)
                    .cache(List.of(module.suite))
                    .isPresent();
        }
    }

    @Test
    void theCacheIsUsedUnlessReuseIsOff() throws BrokenRunException {
        assertThat(usesCache()).isTrue();
        module.job.settings.put("reuse", "false");
        assertThat(usesCache()).isFalse();
    }

    @Test
    void aDryRunLeavesTheCacheAlone() throws BrokenRunException {
        module.job.pit.put("dryRun", List.of("true"));
        assertThat(usesCache()).isFalse();
    }
}
