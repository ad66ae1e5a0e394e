package dev.mutcrap.truth;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mutcrap.truth.Mutant.Claim;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which mutants are tried, and what their answers are taken for. */
class SampleTest {
    /** Each mutant's {@code counts} follows from its index. A "deadline" is a detection of that kind. */
    private static List<Mutant> mutants(int count, IntFunction<String> counts) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ObjectNode method = report.putArray("methods").addObject();
        List.of("module", "class", "name", "descriptor").forEach(field -> method.put(field, field));
        ArrayNode mutants = method.putArray("mutants");
        for (int index = 0; index < count; index++) {
            ObjectNode mutant = mutants.addObject()
                    .put("mutator", "Math")
                    .put("description", "")
                    .put("line", 1);
            mutant.put("counts", counts.apply(index).replace("deadline", "detected"))
                    .put("kill", counts.apply(index));
            mutant.putArray("indexes").add(index);
        }
        return Mutant.in(report);
    }

    private static List<Mutant> sample(List<Mutant> all, Map<String, String> settings) {
        Properties given = new Properties();
        given.putAll(settings);
        return Sample.of(all, new Settings(given, List.of()));
    }

    private static List<String> ids(List<Mutant> mutants) {
        return mutants.stream().map(Mutant::id).collect(Collectors.toList());
    }

    @ParameterizedTest
    @CsvSource({
        "6,   '',  '', 3, 0,  3,  0",
        "20,  '',  '', 5, 5,  10, 0",
        "30,  all, 2,  5, 0,  2,  0",
        "all, '',  '', 5, 15, 70, 10"
    })
    void eachKindGetsItsShare(
            String size, String survivors, String kills, int survived, int uncovered, int killed, int late) {
        List<Mutant> all =
                mutants(100, at -> at < 5 ? "survived" : at < 20 ? "uncovered" : at < 30 ? "deadline" : "detected");

        List<Claim> claims = sample(all, Map.of("size", size, "survivors", survivors, "kills", kills)).stream()
                .map(mutant -> mutant.claim)
                .collect(Collectors.toList());

        assertThat(List.of(Claim.SURVIVED, Claim.UNCOVERED, Claim.KILLED, Claim.TIMED_OUT))
                .map(claim -> Collections.frequency(claims, claim))
                .containsExactly(survived, uncovered, killed, late);
    }

    @Test
    void aChangedClaimChangesOnlyItsOwnPlaceAndASeedChangesMore() {
        List<Mutant> all = mutants(100, at -> "detected");
        List<Mutant> before = sample(all, Map.of("size", "20"));
        int gone = before.get(0).indexes.get(0);

        List<Mutant> after = sample(mutants(100, at -> at == gone ? "open" : "detected"), Map.of("size", "20"));

        assertThat(ids(after)).hasSize(10).containsAll(ids(before.subList(1, 10)));
        assertThat(ids(sample(all, Map.of("size", "20", "seed", "1")))).isNotEqualTo(ids(before));
    }

    @ParameterizedTest
    @CsvSource({
        "detected,  RED,       RED,       false",
        "detected,  GREEN,     GREEN,     true",
        "survived,  RED,       RED,       true",
        "uncovered, RED,       RED,       true",
        "survived,  GREEN,     GREEN,     false",
        "survived,  RED,       GREEN,     false",
        "survived,  TIMED_OUT, TIMED_OUT, false",
        "deadline,  GREEN,     GREEN,     false",
        "open,      RED,       RED,       false"
    })
    void onlyAClaimThatTheBuildContradictsEachTimeIsADisagreement(
            String counts, Answer first, Answer second, boolean disagrees) {
        List<Mutant> all = mutants(1, at -> counts);
        Findings findings = new Findings(all);

        findings.add(all.get(0), List.of(first, second));

        assertThat(findings.allAgree()).isEqualTo(!disagrees);
    }
}
