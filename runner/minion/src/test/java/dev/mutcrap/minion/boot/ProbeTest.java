package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ProbeTest {
    private static final long AN_HOUR = 3_600_000_000_000L;

    private static void take(long steps) {
        for (long step = 0; step < steps; step++) {
            Probe.step();
        }
    }

    @AfterEach
    void switchOff() {
        Probe.begin(0, Long.MAX_VALUE, 0);
    }

    @Test
    void aTestWithinItsLimitIsOnlyCounted() {
        Probe.begin(7, 100_000, 0);
        take(99_000);

        assertThat(Probe.mutant).isEqualTo(7);
        assertThat(Probe.wasStopped()).isFalse();
        assertThat(Probe.steps()).isBetween(98_900L, 99_000L);
    }

    @Test
    void aRunawayIsStoppedAtEveryStepUntilTheNextTestBegins() {
        Probe.begin(7, 10_000, 0);

        assertThatThrownBy(() -> take(15_000)).isInstanceOf(Probe.Runaway.class);
        assertThatThrownBy(Probe::step).isInstanceOf(Probe.Runaway.class);
        assertThat(Probe.wasStopped()).isTrue();

        Probe.begin(0, 10_000, 0);
        take(5);
        assertThat(Probe.wasStopped()).isFalse();
        assertThat(Probe.steps()).isEqualTo(5);
    }

    @Test
    void pastItsLimitATestStillGetsTheGraceTime() {
        Probe.begin(7, 0, AN_HOUR);
        take(100_000);
        assertThat(Probe.wasStopped()).isFalse();

        Probe.begin(7, 0, 1_000_000);
        assertThatThrownBy(() -> take(Integer.MAX_VALUE)).isInstanceOf(Probe.Runaway.class);
    }
}
