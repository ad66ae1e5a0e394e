package dev.mutcrap.worker.jvm;

import static org.objectweb.asm.Type.DOUBLE_TYPE;
import static org.objectweb.asm.Type.FLOAT_TYPE;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import dev.mutcrap.minion.boot.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the profile asks of one instruction's operands, to tell in which tests its mutants would compute another value. */
public final class ValueProbe {
    /** The most that one needs. */
    static final int STACK = 4;

    private static final String MUTATORS = "org.pitest.mutationtest.engine.gregor.mutators.";
    private static final Type OBJECT = Type.getType(Object.class);

    /** In the order of the opcodes of one operation. */
    private static final List<Type> TYPES = List.of(INT_TYPE, LONG_TYPE, FLOAT_TYPE, DOUBLE_TYPE, OBJECT);

    /** When {@code IFEQ} to {@code IFLE} jump, and their like for two operands. */
    private static final List<Integer> JUMPS = List.of(
            Values.EQUAL,
            Values.LESS | Values.GREATER,
            Values.LESS,
            Values.GREATER | Values.EQUAL,
            Values.GREATER,
            Values.LESS | Values.EQUAL);

    /** For each mutator, the probe that a test hits if the mutant computes another value in it. */
    private static final Map<String, Integer> EXACT = Map.ofEntries(
            Map.entry("ConditionalsBoundaryMutator", 0),
            Map.entry("RemoveConditionalMutator_EQUAL_IF", Values.JUMPS),
            Map.entry("RemoveConditionalMutator_ORDER_IF", Values.JUMPS),
            Map.entry("RemoveConditionalMutator_EQUAL_ELSE", Values.FALLS),
            Map.entry("RemoveConditionalMutator_ORDER_ELSE", Values.FALLS),
            Map.entry("MathMutator", 0),
            Map.entry("returns.PrimitiveReturnsMutator", 0),
            Map.entry("returns.BooleanFalseReturnValsMutator", 0),
            Map.entry("returns.BooleanTrueReturnValsMutator", Values.NOT_TRUE),
            Map.entry("returns.NullReturnValsMutator", 0));

    /** The same where a test that misses the probe could still tell two equal objects apart, or two zeros. */
    private static final Map<String, Integer> ALIKE = Map.of(
            "InvertNegsMutator", 0,
            "returns.EmptyObjectReturnValsMutator", Values.NOT_EMPTY,
            "returns.BooleanFalseReturnValsMutator", Values.NOT_EMPTY,
            "returns.BooleanTrueReturnValsMutator", Values.NOT_TRUE);

    private enum Kind {
        COMPARE("compare", 3),
        COMPUTE("compute", 1),
        VALUE("value", 3);

        final String method;
        final int probes;

        Kind(String method, int probes) {
            this.method = method;
            this.probes = probes;
        }
    }

    /** Its first probe, which also has its samples. */
    public final int first;

    private final Kind kind;
    private final List<Type> operands;

    /** When it jumps, or its operator. */
    private final OptionalInt detail;

    /** The operands of the instruction just before a jump, if that compares two numbers for it. */
    private List<Type> ordered = List.of();

    /** The probe of the way on which the rest of a longer condition leaves the decision to this part. */
    OptionalInt deciding = OptionalInt.empty();

    private ValueProbe(int first, Kind kind, OptionalInt detail, Type... operands) {
        this.first = first;
        this.kind = kind;
        this.detail = detail;
        this.operands = List.of(operands);
    }

    /** Null if nothing is asked of such an instruction. */
    static ValueProbe of(int opcode, int previous, int first) {
        if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE) {
            return ofJump(opcode, previous, first);
        }
        if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
            return comparing(first, JUMPS.get(opcode - Opcodes.IF_ICMPEQ) | Values.SAMPLED, INT_TYPE, INT_TYPE);
        }
        if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            return comparing(first, JUMPS.get(opcode - Opcodes.IF_ACMPEQ), OBJECT, OBJECT);
        }
        if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            return comparing(first, JUMPS.get(opcode - Opcodes.IFNULL), OBJECT);
        }
        return ofResult(opcode, first);
    }

    /** The same for arithmetic and returns. */
    private static ValueProbe ofResult(int opcode, int first) {
        if (opcode >= Opcodes.IADD && opcode <= Opcodes.DREM) {
            Type type = TYPES.get((opcode - Opcodes.IADD) % 4);
            return computing(first, "+-*/%".charAt((opcode - Opcodes.IADD) / 4), type, type);
        }
        if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
            Type type = TYPES.get((opcode - Opcodes.ISHL) % 2);
            char operator = "<>u&|^".charAt((opcode - Opcodes.ISHL) / 2);
            return computing(first, operator, type, opcode <= Opcodes.LUSHR ? INT_TYPE : type);
        }
        if (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG) {
            return new ValueProbe(first, Kind.VALUE, OptionalInt.empty(), TYPES.get(opcode - Opcodes.INEG));
        }
        if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
            return new ValueProbe(first, Kind.VALUE, OptionalInt.empty(), TYPES.get(opcode - Opcodes.IRETURN));
        }
        return null;
    }

    private static ValueProbe ofJump(int opcode, int previous, int first) {
        boolean followsOrder = previous >= Opcodes.LCMP && previous <= Opcodes.DCMPG;
        boolean sampled = !followsOrder && opcode >= Opcodes.IFLT;
        ValueProbe probe =
                comparing(first, JUMPS.get(opcode - Opcodes.IFEQ) | (sampled ? Values.SAMPLED : 0), INT_TYPE);
        if (followsOrder) {
            Type type = previous == Opcodes.LCMP ? LONG_TYPE : previous <= Opcodes.FCMPG ? FLOAT_TYPE : DOUBLE_TYPE;
            probe.ordered = List.of(type, type);
        }
        return probe;
    }

    private static ValueProbe comparing(int first, int jumps, Type... operands) {
        return new ValueProbe(first, Kind.COMPARE, OptionalInt.of(jumps), operands);
    }

    private static ValueProbe computing(int first, char operator, Type... operands) {
        return new ValueProbe(first, Kind.COMPUTE, OptionalInt.of(operator), operands);
    }

    int probes() {
        return kind.probes;
    }

    public boolean compares() {
        return kind == Kind.COMPARE;
    }

    public OptionalInt deciding() {
        return deciding;
    }

    /** The probe without which a test cannot detect a mutant of this mutator, given by its class. */
    OptionalInt needed(String mutator) {
        boolean boxes = operands.get(0).equals(OBJECT) && ALIKE.containsKey(nameOf(mutator));
        return boxes ? OptionalInt.empty() : probeIn(EXACT, mutator);
    }

    /** The probe without which a test sees an equal value under such a mutant. */
    public OptionalInt differing(String mutator) {
        return needed(mutator).isPresent() ? needed(mutator) : probeIn(ALIKE, mutator);
    }

    private OptionalInt probeIn(Map<String, Integer> offsets, String mutator) {
        Integer offset = offsets.get(nameOf(mutator));
        return offset == null ? OptionalInt.empty() : OptionalInt.of(first + offset);
    }

    private static String nameOf(String mutator) {
        return mutator.startsWith(MUTATORS) ? mutator.substring(MUTATORS.length()) : "";
    }

    /** The operands of a sample, from their bits. */
    public List<String> read(long left, long right) {
        List<Type> types = ordered.isEmpty() ? operands : ordered;
        List<String> values = new ArrayList<>(List.of(text(types.get(0), left)));
        types.stream().skip(1).forEach(type -> values.add(text(type, right)));
        return values;
    }

    private static String text(Type type, long bits) {
        if (type.equals(FLOAT_TYPE)) {
            return Float.toString(Float.intBitsToFloat((int) bits));
        }
        return type.equals(DOUBLE_TYPE) ? Double.toString(Double.longBitsToDouble(bits)) : Long.toString(bits);
    }

    /** {@code real} are the method's instructions without its labels and the like, and this one's is {@code at} that position. */
    void insert(InsnList code, AbstractInsnNode[] real, int at) {
        if (!ordered.isEmpty()) {
            code.insertBefore(real[at - 1], call("order", ordered, OptionalInt.empty()));
        }
        code.insertBefore(real[at], call(kind.method, operands, detail));
    }

    /** It leaves the operands on the stack. */
    private InsnList call(String method, List<Type> values, OptionalInt more) {
        int size = values.stream().mapToInt(Type::getSize).sum();
        InsnList code = new InsnList();
        // No instruction copies more than two slots. So the second operand is copied beneath the first, which the call
        // returns.
        code.add(new InsnNode(List.of(Opcodes.DUP, Opcodes.DUP2, Opcodes.DUP_X2, Opcodes.DUP2_X2)
                .get(size - 1)));
        List<Type> parameters = new ArrayList<>(values);
        IntStream.concat(more.stream(), IntStream.of(first)).forEach(number -> {
            code.add(Probes.push(number));
            parameters.add(INT_TYPE);
        });
        String descriptor =
                Type.getMethodDescriptor(size > 2 ? values.get(0) : Type.VOID_TYPE, parameters.toArray(Type[]::new));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Values.class), method, descriptor));
        if (size > 2) {
            code.add(new InsnNode(size == 3 ? Opcodes.DUP2_X1 : Opcodes.DUP2_X2));
            code.add(new InsnNode(Opcodes.POP2));
        }
        return code;
    }
}
