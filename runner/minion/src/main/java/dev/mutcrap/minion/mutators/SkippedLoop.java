package dev.mutcrap.minion.mutators;

import java.util.List;
import java.util.stream.Collectors;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;

/** Skips a loop over a collection or an array. PIT's filters take its condition for the compiler's, and leave it no mutant. */
final class SkippedLoop implements Mutator {
    @Override
    public List<Change> find(Code code) {
        return code.all()
                .filter(it -> overIterator(it) || overArray(it))
                .map(JumpInsnNode.class::cast)
                // It stands right behind the condition, where those filters leave it alone.
                .map(exit -> new Change(exit.getNext(), "skipped loop", () -> {
                    code.list.insertBefore(
                            exit, new InsnNode(exit.getOpcode() == Opcodes.IFEQ ? Opcodes.POP : Opcodes.POP2));
                    exit.setOpcode(Opcodes.GOTO);
                }))
                .collect(Collectors.toList());
    }

    private static boolean overIterator(AbstractInsnNode exit) {
        return exit.getOpcode() == Opcodes.IFEQ
                && Code.calls(Code.previous(exit), "hasNext")
                && Code.calls(Code.next(Code.next(exit)), "next");
    }

    private static boolean overArray(AbstractInsnNode exit) {
        if (exit.getOpcode() != Opcodes.IF_ICMPGE) {
            return false;
        }
        AbstractInsnNode position = Code.next(Code.next(exit));
        int load = Code.next(position).getOpcode();
        return position.getOpcode() == Opcodes.ILOAD && load >= Opcodes.IALOAD && load <= Opcodes.SALOAD;
    }
}
