package dev.mutcrap.minion.mutators;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SkippedLoopTest {
    @Test
    void loopsOverCollectionsAndArraysAreSkippedAndCountingOnesAreNot() throws Exception {
        assertThat(new Sample("Plain.java").mutants(new SkippedLoop(), "loops", 2))
                .containsExactly("skipped loop: 2=1130", "skipped loop: 2=1103", "skipped loop: 2=1033");
    }
}
