package dev.mutcrap.minion.mutators;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BigArithmeticTest {
    @Test
    void callsAndReferencesGetAnotherOperationOrNone() throws Exception {
        assertThat(new Sample("Plain.java").mutants(new BigArithmetic(), "big", 7))
                .containsExactly(
                        "replaced BigDecimal.divide with multiply: 7=70 8 49 8 2",
                        "replaced BigDecimal.add with subtract: 7=0.7 6 49 8 2",
                        "removed BigDecimal.pow: 7=0.7 8 7 8 2",
                        "replaced BigDecimal.add with subtract: 7=0.7 8 49 -6 2");
    }
}
