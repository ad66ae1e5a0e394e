package dev.mutcrap.worker.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.pit.Options;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pitest.coverage.CoverageSummary;
import org.pitest.mutationtest.statistics.MutationStatistics;
import org.pitest.mutationtest.tooling.CombinedStatistics;

class ThresholdsTest {
    private final Job job = new Job();

    /** Of {@code mutants}, half are covered and three in ten detected. Nine lines in ten are covered. */
    private List<String> missed(String option, String value, int mutants, String module) {
        job.pit.put(option, List.of(value));
        MutationStatistics found =
                new MutationStatistics(List.of(), mutants, mutants * 3L / 10, mutants / 2, 0, Set.of());
        return new Thresholds(new Options(job))
                .missedBy(new CombinedStatistics(found, new CoverageSummary(10, 9, 1), List.of()), module);
    }

    @ParameterizedTest
    @CsvSource({"mutationThreshold,30,31", "testStrengthThreshold,60,61", "coverageThreshold,90,91", "maxSurviving,7,6"
    })
    void aThresholdIsMetAtItsValueAndMissedJustBeyond(String option, String met, String beyond) {
        assertThat(missed(option, met, 10, ".")).isEmpty();
        assertThat(missed(option, beyond, 10, "."))
                .singleElement()
                .asString()
                .contains(option, met, beyond)
                .doesNotContain("module");
        assertThat(missed(option, beyond, 10, "shop"))
                .singleElement()
                .asString()
                .contains("in module shop");
    }

    @Test
    void maxSurvivingIsOffOnlyBelowZero() {
        assertThat(missed("maxSurviving", "-1", 10, ".")).isEmpty();
        assertThat(missed("maxSurviving", "0", 10, ".")).hasSize(1);
    }

    @Test
    void withoutMutantsNoThresholdApplies() {
        assertThat(missed("coverageThreshold", "100", 0, ".")).isEmpty();
    }
}
