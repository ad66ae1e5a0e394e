package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

class ValueProbeSamplesTest {
    private static List<String> read(int previous, long left, long right) {
        return ValueProbe.of(Opcodes.IFLT, previous, 0).read(left, right);
    }

    @Test
    void theOperandsOfAJumpAreThoseOfTheComparisonBeforeIt() {
        assertThat(read(Opcodes.ILOAD, 1, 0)).containsExactly("1");
        assertThat(read(Opcodes.LCMP, 1, 2)).containsExactly("1", "2");
        assertThat(read(Opcodes.FCMPG, Float.floatToIntBits(1.5f), 0)).containsExactly("1.5", "0.0");
        assertThat(read(Opcodes.DCMPG, Double.doubleToLongBits(2.5), 0)).containsExactly("2.5", "0.0");
    }
}
