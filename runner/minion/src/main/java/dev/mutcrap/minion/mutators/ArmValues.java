package dev.mutcrap.minion.mutators;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.FrameNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.LabelNode;
import org.pitest.reloc.asm.tree.VarInsnNode;

/**
 * The mutants of arms that cannot stand in for each other: another would fail on its cast, whatever the tests check. Each gives or
 * stores another value instead. One that ends in a call, or returns a value, has the mutants of those.
 */
final class ArmValues {
    private static final List<Object> STORED =
            List.of(Opcodes.INTEGER, Opcodes.LONG, Opcodes.FLOAT, Opcodes.DOUBLE, "java/lang/Object");

    private final Code code;

    ArmValues(Code code) {
        this.code = code;
    }

    /**
     * Of a when that Kotlin has compiled to a chain of tests, if {@code store} keeps its subject. A test of one arm detects the
     * negation of every condition before it, so those say little about the other arms.
     */
    Stream<Change> ofChain(AbstractInsnNode store) {
        if (!code.storesTemporary(store)) {
            return Stream.empty();
        }
        int slot = ((VarInsnNode) store).var;
        // After the first arm, the subject is tested again.
        return Stream.iterate(
                        Code.next(store),
                        it -> it.getOpcode() >= 0 && !(Code.uses(it, slot) && it.getOpcode() >= Opcodes.ISTORE),
                        Code::next)
                .takeWhile(it -> !Switch.isSwitch(it))
                .filter(it -> it.getOpcode() == Opcodes.GOTO && Code.uses(Code.next(it), slot))
                .map(jump -> ((JumpInsnNode) jump).label)
                .filter(join -> code.index(join) > code.index(store) && !joinsLabels(join, slot))
                .limit(1)
                .flatMap(join -> into(join, code.index(store)));
    }

    /** Kotlin 1 computes a boolean for an arm with several labels. If that is false, the subject is tested again. */
    private static boolean joinsLabels(LabelNode join, int subject) {
        AbstractInsnNode test = Code.next(join);
        return test.getOpcode() == Opcodes.IFEQ && Code.uses(Code.next(((JumpInsnNode) test).label), subject);
    }

    Stream<Change> into(LabelNode join, int from) {
        Stream<AbstractInsnNode> jumping = code.between(from, code.index(join), Opcodes.GOTO)
                .filter(jump -> ((JumpInsnNode) jump).label.equals(join))
                .map(Code::previous);
        List<Object> stack = frameAt(join).map(frame -> frame.stack).orElse(List.of());
        return Stream.concat(jumping, Stream.of(Code.previous(join)))
                .filter(last -> Code.goesOn(last) && !(last instanceof JumpInsnNode))
                .flatMap(last -> stack.isEmpty() ? ofStore(last) : change(last, last, stack.get(stack.size() - 1)));
    }

    private static Optional<FrameNode> frameAt(LabelNode label) {
        return Stream.<AbstractInsnNode>iterate(
                        label, it -> it != null && it.getOpcode() < 0, AbstractInsnNode::getNext)
                .filter(FrameNode.class::isInstance)
                .map(FrameNode.class::cast)
                .findFirst();
    }

    Stream<Change> ofStore(AbstractInsnNode store) {
        int opcode = store.getOpcode();
        AbstractInsnNode source = Code.previous(store);
        Optional<Object> type = Optional.empty();
        if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
            type = Optional.of(frameType(((FieldInsnNode) store).desc));
        } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            type = Optional.of(STORED.get(opcode > Opcodes.AASTORE ? 0 : opcode - Opcodes.IASTORE));
        } else if (Code.storesVariable(store) && !binds(source)) {
            type = Optional.of(code.declaredType((VarInsnNode) store)
                    .map(ArmValues::frameType)
                    .orElse(STORED.get(opcode - Opcodes.ISTORE)));
        }
        return type.stream().flatMap(it -> change(store, source, it));
    }

    /** Whether the store after it sets a pattern's own variable, with which an empty arm ends. */
    private boolean binds(AbstractInsnNode source) {
        return source.getOpcode() == Opcodes.CHECKCAST || (!code.isKotlin() && code.loadsTemporary(source));
    }

    private static Object frameType(String descriptor) {
        Type type = Type.getType(descriptor);
        return type.getSort() == Type.OBJECT
                ? type.getInternalName()
                : STORED.get(type.getOpcode(Opcodes.ISTORE) - Opcodes.ISTORE);
    }

    /** {@code source} leaves the value on the stack. It is the arm's {@code last} instruction, or the one before its store. */
    private Stream<Change> change(AbstractInsnNode last, AbstractInsnNode source, Object type) {
        if (source.getOpcode() == Opcodes.ACONST_NULL || type instanceof LabelNode || type.equals("kotlin/Unit")) {
            return Stream.empty();
        }
        return Stream.of(new Change(last, "replaced the value of this arm", () -> {
            InsnList other = OtherValues.of(type, source, code);
            if (last.equals(source)) {
                code.list.insert(last, other);
            } else {
                code.list.insertBefore(last, other);
            }
        }));
    }
}
