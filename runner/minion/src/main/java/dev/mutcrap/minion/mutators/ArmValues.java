package dev.mutcrap.minion.mutators;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.FrameNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.LabelNode;
import org.pitest.reloc.asm.tree.LdcInsnNode;
import org.pitest.reloc.asm.tree.VarInsnNode;

/**
 * The mutants of a switch over patterns. Another arm would fail on its cast, whatever the tests check, so each arm gives or
 * stores another value instead. One that ends in a call or a return has the mutants of those.
 */
final class ArmValues {
    private static final String STRING = "java/lang/String";
    private static final String OBJECT = "java/lang/Object";

    private ArmValues() {}

    static Stream<Change> of(Switch choice, Code code) {
        int from = code.index(choice.instruction);
        int lastArm = Stream.concat(choice.arms.stream(), Stream.of(choice.otherwise))
                .mapToInt(arm -> code.index(Code.previous(arm.start)))
                .max()
                .orElse(from);
        List<JumpInsnNode> gotos = code.all()
                .filter(it -> it.getOpcode() == Opcodes.GOTO && code.index(it) > from)
                .map(JumpInsnNode.class::cast)
                .collect(Collectors.toList());
        // The arms meet at the nearest place that an earlier one jumps to, beyond the last one's start.
        Optional<LabelNode> end = gotos.stream()
                .filter(jump -> code.index(jump) <= lastArm && code.index(jump.label) > lastArm)
                .map(jump -> jump.label)
                .min(Comparator.comparingInt(code::index));
        return end.stream()
                .flatMap(join -> Stream.concat(
                                gotos.stream()
                                        .filter(jump -> jump.label.equals(join))
                                        .map(Code::previous),
                                Stream.of(Code.previous(join)).filter(Code::goesOn))
                        .flatMap(last -> change(last, valueAt(join), code).stream()));
    }

    /** The type on top of the stack, as a frame names it; empty for a statement. */
    private static Optional<Object> valueAt(LabelNode join) {
        AbstractInsnNode at = join;
        while (at.getOpcode() < 0 && !(at instanceof FrameNode)) {
            at = at.getNext();
        }
        List<Object> stack = at instanceof FrameNode ? ((FrameNode) at).stack : List.of();
        return stack.isEmpty() ? Optional.empty() : Optional.of(stack.get(stack.size() - 1));
    }

    private static Optional<Change> change(AbstractInsnNode last, Optional<Object> value, Code code) {
        AbstractInsnNode source = value.isPresent() ? last : Code.previous(last);
        return value.or(() -> stored(last))
                .filter(type -> source.getOpcode() != Opcodes.ACONST_NULL)
                .map(type -> new Change(last, "replaced the value of this arm", () -> {
                    if (value.isPresent()) {
                        code.list.insert(last, other(type));
                    } else {
                        code.list.insertBefore(last, other(type));
                    }
                }));
    }

    private static Optional<Object> stored(AbstractInsnNode store) {
        int opcode = store.getOpcode();
        if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
            opcode = Type.getType(((FieldInsnNode) store).desc).getOpcode(Opcodes.ISTORE);
        } else if (store instanceof VarInsnNode && Code.previous(store).getOpcode() == Opcodes.CHECKCAST) {
            // That is the pattern's own variable, in an empty arm.
            return Optional.empty();
        }
        boolean text = Code.previous(store) instanceof LdcInsnNode
                && ((LdcInsnNode) Code.previous(store)).cst instanceof String;
        List<Object> types =
                List.of(Opcodes.INTEGER, Opcodes.LONG, Opcodes.FLOAT, Opcodes.DOUBLE, text ? STRING : OBJECT);
        boolean stores = opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE;
        return stores ? Optional.of(types.get(opcode - Opcodes.ISTORE)) : Optional.empty();
    }

    /** Turns the value on the stack into another. An int may be a boolean, so only its last bit changes. */
    private static InsnList other(Object type) {
        InsnList code = new InsnList();
        List<Integer> opcodes = Map.<Object, List<Integer>>of(
                        Opcodes.INTEGER,
                        List.of(Opcodes.ICONST_1, Opcodes.IXOR),
                        Opcodes.LONG,
                        List.of(Opcodes.LCONST_1, Opcodes.LXOR),
                        Opcodes.FLOAT,
                        List.of(Opcodes.FCONST_1, Opcodes.FADD),
                        Opcodes.DOUBLE,
                        List.of(Opcodes.DCONST_1, Opcodes.DADD),
                        STRING,
                        List.of(Opcodes.POP))
                .getOrDefault(type, List.of(Opcodes.POP, Opcodes.ACONST_NULL));
        opcodes.forEach(opcode -> code.add(new InsnNode(opcode)));
        if (type.equals(STRING)) {
            code.add(new LdcInsnNode("mutated"));
        }
        return code;
    }
}
