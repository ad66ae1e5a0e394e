package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpreadTest {
    /** A class is a letter, a capital one for a loner, and its seconds. */
    @ParameterizedTest
    @CsvSource({
        "A3 B4 C5 D2, 1, A3 B4 C5 D2",
        "A3 B4 C5 D2, 2, C5 D2 | A3 B4",
        "A3 B4 C5 D2, 8, C5 | B4 | A3 | D2",
        "a3 B4 c5 D2, 2, a3 c5 | B4 D2",
        "a3 b4 c5 d2, 2, a3 b4 c5 d2",
        "A0 B0, 8, A0 B0",
        "A9, 8, A9",
        "A1 B1 C1 D1 E1, 8, A1 C1 E1 | B1 D1",
        "'', 2, ''"
    })
    void lonersGoToOtherJvmsThatHaveEnoughToDo(String classes, int threads, String expected) {
        List<List<String>> parts = Spread.of(
                Stream.of(classes.split(" ", -1)).filter(it -> !it.isEmpty()).collect(Collectors.toList()),
                name -> Character.isUpperCase(name.charAt(0)),
                name -> TimeUnit.SECONDS.toNanos(Long.parseLong(name.substring(1))),
                threads);

        assertThat(parts.stream().map(part -> String.join(" ", part)).collect(Collectors.joining(" | ")))
                .isEqualTo(expected);
    }
}
