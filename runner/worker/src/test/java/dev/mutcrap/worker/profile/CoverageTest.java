package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestFailure;
import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.pit.Pit;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pitest.coverage.BlockLocation;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.engine.Location;

class CoverageTest extends ProfileTestBase {
    @Test
    void pitLearnsOfGreenTestsAndOfSetUpsThatReachTheCode() throws IOException {
        Stretch red = stretch("B.red", block(0));
        red.failures.add(new TestFailure(red.test, "red", Failure.of(new AssertionError()), ""));
        Fork fork = fork(
                stretch(""), stretch("A", block(1)), stretch("A.one", block(0)), stretch("A.idle"), stretch("B"), red);
        Set<String> mutable = Set.of(Fees.class.getName());

        try (NativeRun run = module.open();
                Pit pit = new Pit(module.job, new Options(module.job), run.setup(), mutable, Map.of(), console::add)) {
            ProfileCollector collector = new ProfileCollector(pit.settings.createTestStatListener(), Set.of());
            Coverage coverage = new Coverage(forks(fork, Optional.empty()), pit, collector);

            assertThat(collector.tests())
                    .map(it -> it.name)
                    .containsExactly("A.[outside its tests]", "A.one", "A.idle", "B.red");
            assertThat(coverage.testCount()).isEqualTo(2);
            Location fee = probes.methodOf(block(0));
            assertThat(coverage.getTestsForBlockLocation(new BlockLocation(fee, 0)))
                    .map(TestInfo::getName)
                    .containsExactly("A.one");
            assertThat(coverage.getTestsForBlockLocation(new BlockLocation(fee, 1)))
                    .map(TestInfo::getName)
                    .containsExactly("A.[outside its tests]");
        }
    }
}
