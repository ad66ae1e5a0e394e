package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SamplesTest {
    private static final int PROBES = 40;

    @BeforeEach
    void prepare() {
        Arrays.fill(Hits.counts, 0);
        Samples.prepare(PROBES);
    }

    private static void meet(int probe, boolean hit, long left, long right) {
        Samples.offer(probe, hit, left, right);
        Hits.counts[probe] |= hit ? 1 : 0;
    }

    @Test
    void theFirstTwoDifferentPairsAreKept() {
        meet(1, false, 5, 6);
        meet(1, false, 5, 6);
        meet(1, false, 5, 7);
        meet(1, false, 8, 9);
        meet(3, false, 1, 2);
        meet(3, false, 4, 2);

        assertThat(Samples.take()).containsExactly(1, 5, 6, 1, 5, 7, 3, 1, 2, 3, 4, 2);
        assertThat(Samples.take()).isEmpty();
    }

    @Test
    void operandsThatHitTheProbeReplaceThoseThatDoNot() {
        meet(1, false, 5, 6);
        meet(1, true, 7, 7);
        meet(1, false, 8, 9);

        assertThat(Samples.take()).containsExactly(1, 7, 7);
    }

    @Test
    void aTestMaySampleEveryInstruction() {
        IntStream.range(0, PROBES).forEach(probe -> meet(probe, false, 1, 2));

        assertThat(Samples.take()).hasSize(PROBES * Samples.WIDTH).endsWith(PROBES - 1, 1, 2);
    }

    private static long testsThatGiveASample(int probe, boolean hit) {
        return IntStream.range(0, 20)
                .filter(test -> {
                    Arrays.fill(Hits.counts, 0);
                    meet(probe, hit, 1, 2);
                    return Samples.take().length > 0;
                })
                .count();
    }

    @Test
    void sixteenTestsOfAClassGiveSamplesOfEachSort() {
        assertThat(testsThatGiveASample(1, false)).isEqualTo(16);
        assertThat(testsThatGiveASample(1, true)).isEqualTo(16);
        assertThat(testsThatGiveASample(2, false)).isEqualTo(16);

        Samples.beginTestClass();
        assertThat(testsThatGiveASample(1, true)).isEqualTo(16);
    }
}
