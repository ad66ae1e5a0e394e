package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Values;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;

/** Finds the jumps that make one condition, as those of {@code a && b} do: each can lead to where the first one does. */
final class Conditions {
    private Conditions() {}

    /**
     * The probe of the last jump's way that leads elsewhere. Only where that is taken has this jump decided anything.
     * Empty for the last part of a condition. {@code probes} gives a jump's first.
     */
    static OptionalInt deciding(JumpInsnNode jump, ToIntFunction<AbstractInsnNode> probes) {
        AbstractInsnNode exit = real(jump.label);
        OptionalInt way = OptionalInt.empty();
        for (JumpInsnNode part = nextPart(jump); part != null; part = nextPart(part)) {
            if (real(part.getNext()).equals(exit)) {
                return OptionalInt.of(probes.applyAsInt(part) + Values.JUMPS);
            }
            if (!real(part.label).equals(exit)) {
                break;
            }
            way = OptionalInt.of(probes.applyAsInt(part) + Values.FALLS);
        }
        return way;
    }

    /** The next conditional jump, if only the computing of its operands lies between. */
    private static JumpInsnNode nextPart(JumpInsnNode jump) {
        AbstractInsnNode at = jump.getNext();
        while (at != null && onlyComputes(at)) {
            at = at.getNext();
        }
        boolean branches =
                at instanceof JumpInsnNode && at.getOpcode() != Opcodes.GOTO && at.getOpcode() != Opcodes.JSR;
        return branches ? (JumpInsnNode) at : null;
    }

    private static boolean onlyComputes(AbstractInsnNode at) {
        if (at instanceof MethodInsnNode) {
            return !Type.getReturnType(((MethodInsnNode) at).desc).equals(Type.VOID_TYPE);
        }
        int opcode = at.getOpcode();
        return opcode <= Opcodes.SALOAD
                || (opcode >= Opcodes.DUP && opcode <= Opcodes.DCMPG && opcode != Opcodes.IINC)
                || opcode == Opcodes.GETSTATIC
                || opcode == Opcodes.GETFIELD
                || opcode == Opcodes.ARRAYLENGTH
                || opcode == Opcodes.CHECKCAST
                || opcode == Opcodes.INSTANCEOF;
    }

    private static AbstractInsnNode real(AbstractInsnNode from) {
        AbstractInsnNode at = from;
        while (at.getOpcode() < 0 && at.getNext() != null) {
            at = at.getNext();
        }
        return at;
    }
}
