package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.plugin.Suite;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForkHitsTest {
    private static final int PROBE = 5;

    /** Each class hits the probe three times, once of them for an initialiser. */
    private static Fork ran(String... classes) {
        Fork fork = new Fork(new Suite(), List.of(classes), "");
        for (String name : classes) {
            Stretch stretch = new Stretch(new TestId(name, "test"));
            stretch.probes = new int[] {PROBE};
            stretch.hits = new int[] {3};
            stretch.inInitialisers = new int[] {PROBE, 1};
            fork.add(stretch);
        }
        return fork;
    }

    @Test
    void anInitialiserThatRanInTwoProfilesCountsOnce() {
        Fork joined = ran();
        joined.adopt(ran("A"), "A");
        joined.adopt(ran("B"), "B");

        assertThat(joined.surplusHits(joined.traces.values(), PROBE)).isEqualTo(1);
        assertThat(joined.surplusHits(joined.tracesOf("A"), PROBE)).isZero();
    }

    @Test
    void twoInitialisersInOneProfileBothCount() {
        Fork whole = ran("A", "B");
        assertThat(whole.surplusHits(whole.traces.values(), PROBE)).isZero();
    }
}
