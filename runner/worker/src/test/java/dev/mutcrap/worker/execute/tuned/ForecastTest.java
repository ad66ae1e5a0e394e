package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.profile.TestTrace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ForecastTest extends ScheduleTestBase {
    @Test
    void aSlowTestWeighsOnItsMutantsWaitsForQuickOnesAndIsNamed() {
        TestTrace slow = minions.add("A.slow", 60_000, under(Map.of(1, ScriptedMinions.Outcome.ASSERT)));
        TestTrace quick = minions.add("B.quick", 1, under(Map.of(1, ScriptedMinions.Outcome.ASSERT)));
        run(2, slow, quick);
        tasks.get(1).recalled = new Finding();
        CoveringTests covering = new CoveringTests(List.of(minions.fork), scope -> false);

        assertThat(killerOf(1)).isEqualTo(quick.name);
        assertThat(new Forecast(tasks, covering).dominating()).isEmpty();
        tasks.get(1).recalled = null;
        Forecast forecast = new Forecast(tasks, covering);
        assertThat(forecast.shareOf(tasks.get(0))).isEqualTo(0.5);
        assertThat(forecast.dominating().orElseThrow()).contains("A.slow takes 60.0 s, and 2 mutants reach it");
    }
}
