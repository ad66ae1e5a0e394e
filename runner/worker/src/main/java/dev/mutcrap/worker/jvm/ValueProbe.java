package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Values;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the profile asks of an instruction's operands, to tell in which tests its mutants would compute another value. */
enum ValueProbe {
    TWO_COMPARED(Opcodes.DUP2, "equal", "II", "ConditionalsBoundaryMutator"),
    ONE_COMPARED(Opcodes.DUP, "zero", "I", "ConditionalsBoundaryMutator"),
    INT_TERM(Opcodes.DUP, "notZero", "I", "MathMutator"),
    LONG_TERM(Opcodes.DUP2, "notZero", "J", "MathMutator"),
    INT_RESULT(
            Opcodes.DUP,
            "result",
            "I",
            "returns.PrimitiveReturnsMutator returns.BooleanFalseReturnValsMutator",
            "returns.BooleanTrueReturnValsMutator"),
    LONG_RESULT(Opcodes.DUP2, "notZero", "J", "returns.PrimitiveReturnsMutator"),
    OBJECT_RESULT(Opcodes.DUP, "notNull", "Ljava/lang/Object;", "returns.NullReturnValsMutator");

    /** The most that one needs. */
    static final int STACK = 3;

    private static final String MUTATORS = "org.pitest.mutationtest.engine.gregor.mutators.";

    private final int copy;
    private final String method;
    private final String operands;

    /** For each of its probes, the mutators that it speaks for. */
    @SuppressWarnings("ImmutableEnumChecker") // It cannot be changed.
    private final List<String> mutators;

    ValueProbe(int copy, String method, String operands, String... mutators) {
        this.copy = copy;
        this.method = method;
        this.operands = operands;
        this.mutators = List.of(mutators);
    }

    /** Null if every test that reaches the instruction must face its mutants. */
    static ValueProbe of(int opcode) {
        if (opcode >= Opcodes.IF_ICMPLT && opcode <= Opcodes.IF_ICMPLE) {
            return TWO_COMPARED;
        }
        if (opcode >= Opcodes.IFLT && opcode <= Opcodes.IFLE) {
            return ONE_COMPARED;
        }
        switch (opcode) {
            case Opcodes.IADD:
            case Opcodes.ISUB:
                return INT_TERM;
            case Opcodes.LADD:
            case Opcodes.LSUB:
                return LONG_TERM;
            case Opcodes.IRETURN:
                return INT_RESULT;
            case Opcodes.LRETURN:
                return LONG_RESULT;
            case Opcodes.ARETURN:
                return OBJECT_RESULT;
            default:
                return null;
        }
    }

    int probes() {
        return mutators.size();
    }

    /** Which of its probes speaks for this mutator, given by its class. */
    OptionalInt offsetFor(String mutator) {
        return IntStream.range(0, probes())
                .filter(at -> Stream.of(mutators.get(at).split(" ", -1)).anyMatch(it -> mutator.equals(MUTATORS + it)))
                .findFirst();
    }

    /** To stand just before the instruction. */
    InsnList code(int firstProbe) {
        InsnList code = new InsnList();
        code.add(new InsnNode(copy));
        code.add(new LdcInsnNode(firstProbe));
        code.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC, Type.getInternalName(Values.class), method, "(" + operands + "I)V"));
        return code;
    }
}
