package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Values;
import dev.mutcrap.worker.MadeUpModule;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pitest.reloc.asm.ClassReader;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.ClassNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.MethodNode;

class ConditionsTest {
    static final class Sample {
        static int limit;
        int size;

        int and(int a, int b) {
            return a > 0 && b > 0 ? 1 : 2;
        }

        int or(int a, int b) {
            return a > 0 || b > 0 ? 1 : 2;
        }

        int computed(int a, long[] b, Object c) {
            return a > 0 && b[0] + b.length + limit + size + ((String) c).length() > 0 && c instanceof String ? 1 : 2;
        }

        int afterAnEffect(int a, int b) {
            if (a > 0) {
                Thread.onSpinWait();
                if (b > 0) {
                    return 1;
                }
            }
            return 2;
        }

        int afterAStore(int a, int b) {
            if (a > 0) {
                b++;
                if (b > 0) {
                    size = b;
                    if (a > b) {
                        return 1;
                    }
                }
            }
            return 2;
        }

        int elsewhere(int a, int b) {
            if (a > 0) {
                return b > 0 ? 1 : 2;
            }
            return 3;
        }
    }

    /** For each jump, the number of the jump on which it depends, and that one's way. */
    @ParameterizedTest
    @CsvSource({
        "and, 1 falls;none",
        "or, 1 jumps;none",
        "computed, 2 falls;2 falls;none",
        "afterAnEffect, none;none",
        "afterAStore, none;none;none",
        "elsewhere, none;none"
    })
    void aPartDecidesOnlyWhereTheLastPartOfItsConditionLeadsElsewhere(String name, String expected) {
        ClassNode type = new ClassNode();
        new ClassReader(MadeUpModule.bytesOf(Sample.class)).accept(type, 0);
        MethodNode method = type.methods.stream()
                .filter(it -> it.name.equals(name))
                .findFirst()
                .orElseThrow();
        List<AbstractInsnNode> jumps = Stream.of(method.instructions.toArray())
                .filter(it -> it instanceof JumpInsnNode && it.getOpcode() != Opcodes.GOTO)
                .collect(Collectors.toList());

        assertThat(jumps)
                .map(jump -> Conditions.deciding((JumpInsnNode) jump, part -> 10 * jumps.indexOf(part)))
                .map(way -> way.isEmpty()
                        ? "none"
                        : way.getAsInt() / 10
                                + Map.of(Values.JUMPS, " jumps", Values.FALLS, " falls")
                                        .get(way.getAsInt() % 10))
                .containsExactly(expected.split(";", -1));
    }
}
