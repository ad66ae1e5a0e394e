package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.TestId;
import java.io.EOFException;
import java.io.IOException;
import org.junit.jupiter.api.Test;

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
}
