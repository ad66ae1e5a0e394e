package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final RecordingConsole console = new RecordingConsole();
    private Duration now = Duration.ZERO;
    private final Progress progress = new Progress(console, () -> now.toNanos());

    private void at(int second, int done, int total) {
        now = Duration.ofSeconds(second);
        progress.update(done, total, done / (double) total);
    }

    @Test
    void batchModeGetsAPlainLineEveryTenSeconds() {
        at(0, 0, 100);
        at(9, 20, 100);
        at(10, 25, 100);
        at(11, 30, 100);
        at(40, 100, 100);

        assertThat(console.lines)
                .containsExactly(
                        "info 0 of 100 mutants done",
                        "info 25 of 100 mutants done, about 30 s left",
                        "info 100 of 100 mutants done in 40 s");
    }

    @Test
    void aTerminalGetsOneRedrawnLineThatIsClearedAtTheEnd() {
        console.interactive = true;
        at(0, 0, 2);
        at(1, 1, 2);
        at(2, 2, 2);

        assertThat(console.lines)
                .containsExactly(
                        "status 0 of 2 mutants done",
                        "status 1 of 2 mutants done, about 1 s left",
                        "status ",
                        "info 2 of 2 mutants done in 2 s");
    }

    @Test
    void mutantsThatWereDoneAtTheStartDoNotShortenTheEstimate() {
        at(0, 900, 1000);
        at(60, 910, 1000);

        assertThat(console.lines).last().isEqualTo("info 910 of 1000 mutants done, about 9 min left");
    }

    @Test
    void theFirstFewMutantsGiveNoEstimate() {
        at(0, 0, 1000);
        at(30, 3, 1000);

        assertThat(console.lines).last().isEqualTo("info 3 of 1000 mutants done");
    }

    @Test
    void theEstimateGoesByExpectedTimeAndNotByTheNumberOfMutants() {
        at(0, 0, 100);
        now = Duration.ofSeconds(100);
        progress.update(90, 100, 0.25);

        assertThat(console.lines).last().isEqualTo("info 90 of 100 mutants done, about 5 min left");
    }

    @Test
    void aSlowMutantDoesNotSilenceIt() {
        progress.tick();
        at(0, 0, 5);
        now = Duration.ofSeconds(10);
        progress.tick();

        assertThat(console.lines).containsExactly("info 0 of 5 mutants done", "info 0 of 5 mutants done");
    }
}
