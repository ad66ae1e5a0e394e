package dev.mutcrap.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PitOptionTest {
    @ParameterizedTest
    @CsvSource({
        "mutationThreshold, 80, true",
        "mutationThreshold, 0, false",
        "coverageThreshold, 0.0, false",
        "testStrengthThreshold, 0.5, true",
        "maxSurviving, 0, true",
        "maxSurviving, -1, false",
        "threads, 4, false"
    })
    void aThresholdIsSetOnlyIfItCanFail(PitOption option, String value, boolean set) {
        assertThat(PitOption.setsThreshold(asked -> Optional.of(value).filter(any -> asked == option)))
                .isEqualTo(set);
    }
}
