package dev.mutcrap.shim.pit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BreakageTest {
    @Test
    void aJUnitPlatformIdReadsAsClassAndMethod() {
        assertThat(Breakage.readable(
                        "a.BTest.[engine:junit-jupiter]/[class:a.BTest]/[nested-class:In]/[method:adds()]"))
                .isEqualTo("a.BTest > In > adds()");
    }

    @Test
    void otherNamesStayAsTheyAre() {
        assertThat(Breakage.readable("a.BTest.adds[0](a.BTest)")).isEqualTo("a.BTest.adds[0](a.BTest)");
    }
}
