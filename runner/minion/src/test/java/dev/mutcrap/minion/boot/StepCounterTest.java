package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StepCounterTest {
    private static final long AN_HOUR = 3_600_000_000_000L;

    private static void take(long steps) {
        for (long step = 0; step < steps; step++) {
            StepCounter.step();
        }
    }

    @AfterEach
    void switchOff() {
        StepCounter.begin(Long.MAX_VALUE, 0);
    }

    @Test
    void aTestWithinItsLimitIsOnlyCounted() {
        StepCounter.begin(100_000, 0);
        take(99_000);

        assertThat(StepCounter.wasStopped()).isFalse();
        assertThat(StepCounter.steps()).isBetween(98_900L, 99_000L);
    }

    @Test
    void aRunawayIsStoppedAtEveryStepUntilTheNextTestBegins() {
        StepCounter.begin(10_000, 0);

        assertThatThrownBy(() -> take(15_000)).isInstanceOf(StepCounter.Runaway.class);
        assertThatThrownBy(StepCounter::step).isInstanceOf(StepCounter.Runaway.class);
        assertThat(StepCounter.wasStopped()).isTrue();

        StepCounter.begin(10_000, 0);
        take(5);
        assertThat(StepCounter.wasStopped()).isFalse();
        assertThat(StepCounter.steps()).isEqualTo(5);
    }

    @Test
    void aTestThatHoardsMemoryIsStoppedWellWithinItsLimit() {
        List<byte[]> hoard = new ArrayList<>();
        StepCounter.begin(1_000_000, AN_HOUR);

        assertThatThrownBy(() -> {
                    while (hoard.size() < 200) {
                        hoard.add(new byte[8 << 20]);
                        take(4096);
                    }
                })
                .isInstanceOf(StepCounter.Runaway.class);
        assertThat(StepCounter.steps()).isLessThan(1_000_000);
    }

    @Test
    void pastItsLimitATestStillGetsTheGraceTime() {
        StepCounter.begin(0, AN_HOUR);
        take(100_000);
        assertThat(StepCounter.wasStopped()).isFalse();

        StepCounter.begin(0, 1_000_000);
        assertThatThrownBy(() -> take(Integer.MAX_VALUE)).isInstanceOf(StepCounter.Runaway.class);
    }

    @Test
    void onlyATestWithALimitIsCountedForLong() {
        long many = StepCounter.LONG_STEPS + 100_000;
        StepCounter.begin(Long.MAX_VALUE, 0);
        take(many);
        assertThat(StepCounter.steps()).isBetween(StepCounter.LONG_STEPS, StepCounter.LONG_STEPS + 10_000);

        StepCounter.begin(many, 0);
        assertThatThrownBy(() -> take(many + 100_000)).isInstanceOf(StepCounter.Runaway.class);
    }
}
