package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.Toolkit;
import dev.mutcrap.shim.bridge.RefusedException;
import org.junit.jupiter.api.Test;
import org.pitest.mutationtest.incremental.NullHistory;

class AnyVersionTest {
    @Test
    void eachParameterGetsTheValueOfItsTypeAndTheRestAreIgnored() {
        assertThat(AnyVersion.call("Cart", "concat", 7, "Test", "other")).isEqualTo("CartTest");
    }

    @Test
    void aVersionThatAsksForMoreOrLacksTheMethodIsRefusedWithOneThatWorks() {
        assertThatThrownBy(() -> AnyVersion.call(new NullHistory(), "processCoverage", "text"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("CoverageDatabase", "Use PIT " + Toolkit.DEFAULT_PIT);
        assertThatThrownBy(() -> AnyVersion.call(new NullHistory(), "forget"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("lacks forget");
    }
}
