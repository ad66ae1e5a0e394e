package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForkTest {
    private final Suite suite = new Suite();

    private List<List<String>> forks() {
        return Fork.of(suite, "").stream().map(it -> it.classes).collect(Collectors.toList());
    }

    @Test
    void classesShareAJvmAsFarAsTheBuildLetsThem() {
        assertThat(forks()).isEmpty();

        suite.classes.addAll(List.of("A", "B", "C"));
        assertThat(forks()).containsExactly(List.of("A", "B", "C"));

        suite.forkEvery = 2;
        assertThat(forks()).containsExactly(List.of("A", "B"), List.of("C"));
    }

    @Test
    void suiteFilesTakeThePlaceOfTheClasses() {
        suite.classes.add("A");
        suite.rules.suiteXml = "<suite/>";

        assertThat(forks()).containsExactly(List.of());
    }

    @ParameterizedTest
    @CsvSource({"0, 3, true", "0, 1, false", "-1, 3, false"})
    void itComputesLongIfTestsWithManyStepsTakeMostOfItsTime(long beyond, long millis, boolean expected) {
        Fork fork = new Fork(suite, List.of("A"), "");
        Stretch busy = ProfileTestBase.stretch("A.busy");
        busy.steps = StepCounter.LONG_STEPS + beyond;
        busy.nanos *= millis;
        List.of(ProfileTestBase.stretch("A.quick"), busy).forEach(fork::add);

        assertThat(fork.computesLong()).isEqualTo(expected);
    }
}
