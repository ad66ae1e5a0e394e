package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.pit.BrokenRunException;
import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.scan.Codebase;
import java.io.EOFException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForkRunTest {
    @Test
    void aJvmThatEndsEarlyIsExplainedByHowFarItGot() {
        IOException end = new EOFException();

        assertThat(ForkRun.whyEnded(null, new IOException("no java"))).contains("could not be started: no java.");
        assertThat(ForkRun.whyEnded(null, end)).contains("could not be started.");
        assertThat(ForkRun.whyEnded(TestId.OUTSIDE_CLASSES, end)).contains("ended without any mutant");
        assertThat(ForkRun.whyEnded(new TestId("a.FeeTest", "exits"), end))
                .contains("ended in a.FeeTest.exits without");
    }

    /** Without the optimising compiler its test never ends, unless the user has chosen that. */
    public static final class Computes {
        public void testLong() {
            boolean isSlow =
                    ManagementFactory.getRuntimeMXBean().getInputArguments().contains(TestJvm.QUICK_COMPILER);
            long steps = isSlow && !Boolean.getBoolean("chosen") ? Long.MAX_VALUE : 2 * StepCounter.LONG_STEPS;
            for (long step = 0; step < steps; step++) {
                StepCounter.step();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTestThatComputesForLongStartsAgainWithTheOptimisingCompiler(boolean chosen, @TempDir Path folder)
            throws IOException, BrokenRunException {
        Job job = new Job();
        job.work = folder.toString();
        Suite suite = new Suite();
        suite.workingDirectory = job.work;
        suite.rules.launcher = TestRules.Launcher.POJO;
        suite.classpath.add(TestJvm.jarOf(Computes.class));
        suite.jvmArgs.addAll(chosen ? List.of("-Dchosen=true", TestJvm.QUICK_COMPILER) : List.of());
        Codebase codebase = new Codebase(job);
        MinionLauncher launcher = new MinionLauncher(
                job, List.of(suite), codebase, new Probes(codebase, Set.of()), Optional.empty(), false);
        Fork fork = new Fork(suite, List.of(Computes.class.getName()), "");
        assertThat(launcher.canOptimise(suite)).isNotEqualTo(chosen);

        new ForkRun(fork, launcher, MinionLauncher.Form.PROBES).end();

        assertThat(launcher.canOptimise(suite)).isFalse();
        assertThat(fork.failures()).isEmpty();
        assertThat(fork.steps).isBetween(StepCounter.LONG_STEPS, StepCounter.LONG_STEPS + 10_000);
        assertThat(fork.traces.values().stream().flatMap(it -> it.ran.stream())).containsOnlyOnce("testLong");
    }
}
