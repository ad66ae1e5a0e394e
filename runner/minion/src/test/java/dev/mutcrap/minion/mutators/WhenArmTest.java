package dev.mutcrap.minion.mutators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WhenArmTest {
    private static List<String> mutants(String method, Object... inputs) throws Exception {
        return new Sample("Kotlin.kt")
                .mutants(new WhenArm(), method, inputs).stream().distinct().collect(Collectors.toList());
    }

    /** The second of each pair is right only for an arm without code. Rust takes the one that fits the source. */
    @Test
    void eachConditionIsOfferedToFailAndToHoldAsAWhole() throws Exception {
        assertThat(mutants("conditions", -1, 0, 5, 10, 11, 12))
                .containsExactly(
                        "skipped this arm: 0=IllegalStateException",
                        "skipped this arm: -1=baby 5=baby 10=baby 11=baby 12=baby",
                        "skipped this arm: 5=adult",
                        "skipped this arm: 10=child 11=child 12=child",
                        "skipped this arm: 10=adult 11=adult",
                        "skipped this arm: -1=ten 12=ten",
                        "skipped this arm: 12=IllegalStateException",
                        "skipped this arm: -1=adult",
                        "replaced this arm with the one before it: -1=adult");
    }

    @Test
    void anEmptyArmIsPassedOver() throws Exception {
        assertThat(mutants("effects", -1, 1, 2))
                .contains(
                        "skipped this arm: -1=[2]",
                        "skipped this arm: 1=[2]",
                        "replaced this arm with the one before it: 2=[1]");
    }

    @Test
    void javaHasNoWhen() throws Exception {
        assertThat(new Sample("Patterns.java").find(new WhenArm(), "condition")).isEmpty();
    }
}
