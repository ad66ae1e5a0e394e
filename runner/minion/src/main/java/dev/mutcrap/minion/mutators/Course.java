package dev.mutcrap.minion.mutators;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.FieldInsnNode;
import org.pitest.reloc.asm.tree.IincInsnNode;
import org.pitest.reloc.asm.tree.InsnNode;
import org.pitest.reloc.asm.tree.IntInsnNode;
import org.pitest.reloc.asm.tree.InvokeDynamicInsnNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.LdcInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;
import org.pitest.reloc.asm.tree.TypeInsnNode;
import org.pitest.reloc.asm.tree.VarInsnNode;

/** What the code does from some place on, up to its next decision. Two arms with the same course cannot be told apart. */
final class Course {
    private static final int LONGEST = 60;

    private static final Set<String> NO_ARM_MATCHED = Set.of(
            "java/lang/MatchException",
            "java/lang/IncompatibleClassChangeError",
            "kotlin/NoWhenBranchMatchedException");

    private final List<Object> steps = new ArrayList<>();
    private final AbstractInsnNode first;

    final boolean onlyThrows;

    Course(AbstractInsnNode start) {
        first = start;
        AbstractInsnNode at = start;
        for (int left = LONGEST; left > 0 && isStraight(at); left--) {
            if (at.getOpcode() == Opcodes.GOTO) {
                at = Code.next(((JumpInsnNode) at).label);
            } else {
                steps.add(List.of(at.getOpcode(), operands(at)));
                at = Code.next(at);
            }
        }
        onlyThrows = at.getOpcode() == Opcodes.ATHROW;
        steps.add(at instanceof InsnNode && !Code.goesOn(at) ? at.getOpcode() : at);
    }

    private static boolean isStraight(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.GOTO || (Code.goesOn(at) && !(at instanceof JumpInsnNode));
    }

    private static Object operands(AbstractInsnNode at) {
        if (at instanceof LdcInsnNode) {
            return ((LdcInsnNode) at).cst;
        } else if (at instanceof IntInsnNode) {
            return ((IntInsnNode) at).operand;
        } else if (at instanceof VarInsnNode) {
            return ((VarInsnNode) at).var;
        } else if (at instanceof IincInsnNode) {
            return List.of(((IincInsnNode) at).var, ((IincInsnNode) at).incr);
        } else if (at instanceof TypeInsnNode) {
            return ((TypeInsnNode) at).desc;
        } else if (at instanceof FieldInsnNode) {
            return List.of(((FieldInsnNode) at).owner, ((FieldInsnNode) at).name);
        } else if (at instanceof MethodInsnNode) {
            return List.of(((MethodInsnNode) at).owner, ((MethodInsnNode) at).name, ((MethodInsnNode) at).desc);
        } else if (at instanceof InvokeDynamicInsnNode) {
            return List.of(((InvokeDynamicInsnNode) at).desc, List.of(((InvokeDynamicInsnNode) at).bsmArgs));
        }
        return at instanceof InsnNode ? "" : at;
    }

    /** Whether it is the default that a compiler gives to an exhaustive switch. */
    boolean isCompilers() {
        return first.getOpcode() == Opcodes.NEW && NO_ARM_MATCHED.contains(((TypeInsnNode) first).desc);
    }

    boolean differsFrom(Course other) {
        return !steps.equals(other.steps);
    }
}
