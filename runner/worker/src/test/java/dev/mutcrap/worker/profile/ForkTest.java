package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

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
}
