package dev.mutcrap.it.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvariantsTest {
    @Test
    void aSoundReportIsRead() {
        assertThat(new Report(Samples.report()).failing()).containsExactly("shop.Cart#total");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'\"schemaVersion\": 1' | '\"schemaVersion\": 2' | schema",
                "'\"detected\": 1'      | '\"detected\": 2'      | detected is the number",
                "'\"survived\"'         | '\"left-out\"'         | counted is the number",
                "'\"open\": 0'          | '\"open\": 1'          | open is the number",
                "'\"skipped\": 0'       | '\"skipped\": 1'       | skipped is the number",
                "'\"score\": 6.0'       | '\"score\": 6.01'      | the score is 6.0",
                "'\"limit\": 5.0'       | '\"limit\": 7.0'       | the gate follows",
                "'\"NONE\"'             | '\"PASS\"'             | an excluded method has no gate",
                "'\"SCORED\": 1'        | '\"SCORED\": 2'        | the states are",
                "'\"KILLED\": 1'        | '\"KILLED\": 0'        | every mutant has a status",
                "'\"FAILED\"'           | '\"UNDECIDED\"'        | it fails when a method or the change does"
            })
    void oneWrongValueIsNamed(String right, String wrong, String message) {
        assertThat(Samples.report()).contains(right);
        assertThatThrownBy(() -> new Report(Samples.report().replace(right, wrong)))
                .hasMessageContaining(message);
    }
}
