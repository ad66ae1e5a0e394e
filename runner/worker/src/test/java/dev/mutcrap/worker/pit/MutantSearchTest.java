package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.profile.ProfileTestBase.Fees;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.coverage.NoCoverage;

class MutantSearchTest {
    @Test
    void pitsOwnFiltersNeedNoProfileToFindTheSameMutants(@TempDir Path folder) throws Exception {
        MadeUpModule module = new MadeUpModule(folder, Fees.class);
        try (NativeRun run = module.open();
                Pit pit = new Pit(
                        module.job,
                        new Options(module.job),
                        run.setup(),
                        Set.of(Fees.class.getName()),
                        Map.of(),
                        warning -> {})) {
            MutantSearch search = new MutantSearch(pit, true);

            assertThat(search.ahead().orElseThrow()).isNotEmpty().isEqualTo(search.with(new NoCoverage()));
        }
    }
}
