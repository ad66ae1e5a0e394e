package dev.mutcrap.worker.mutants;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Code that compilers add and that JaCoCo's filters do not name. */
final class Plumbing {
    private Plumbing() {}

    /** Like {@link IgnoredInstructions#filterOf}. */
    static String kindOf(AbstractInsnNode instruction, IgnoredInstructions ignored) {
        AbstractInsnNode before = instruction.getPrevious();
        AbstractInsnNode after = instruction.getNext();
        if (instruction.getOpcode() == Opcodes.IFEQ && before.getOpcode() == Opcodes.ICONST_1) {
            // javac tests a constant for each primitive component of a record pattern.
            return "ConstantCondition";
        }
        boolean testsMask = instruction.getOpcode() == Opcodes.IAND
                && "KotlinDefaultArgumentsFilter".equals(ignored.filterOf(after));
        return testsMask ? "DefaultArgumentsMask" : null;
    }
}
