package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutcrap.it.cases.Results;
import dev.mutcrap.it.support.Report;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Each special Kotlin function has a plain twin with the same logic and the same tests. They should fare alike. */
class KotlinTwinsIT {
    @Test
    void thirtyOfThirtyFourPairsGetTheSameVerdictAtLimits10And15() {
        Results twins = Results.of("kotlin-twins");
        Report report = twins.build("usual").succeeded();
        List<String[]> pairs = twins.project()
                .read("pairs.tsv")
                .lines()
                .skip(1)
                .map(it -> it.split("\t"))
                .collect(Collectors.toList());

        assertThat(pairs).hasSize(34);
        assertThat(pairs.stream()
                        .filter(pair -> !verdicts(report, pair[2]).equals(verdicts(report, pair[3])))
                        .map(pair -> pair[0] + ", " + pair[1]))
                .containsExactly("inline, weak", "constant-argument, well", "nested-outer, weak", "when-sealed, weak");
    }

    private static List<Boolean> verdicts(Report report, String function) {
        double score = score(report, function);
        return List.of(score <= 10, score <= 15);
    }

    private static double score(Report report, String function) {
        JsonNode method = report.method(function.replaceFirst("\\.(\\w+)$", "#$1"));
        assertThat(method.get("state").asText()).as(function).isEqualTo("SCORED");
        return method.get("score").asDouble();
    }
}
