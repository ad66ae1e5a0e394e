package dev.mutcrap.worker.mutants;

import dev.mutcrap.minion.mutators.StandIns;
import dev.mutcrap.shim.bridge.Messages.MethodId;
import dev.mutcrap.shim.bridge.Messages.Outline;
import dev.mutcrap.shim.bridge.Messages.Site;
import dev.mutcrap.shim.bridge.Messages.StandIn;
import dev.mutcrap.shim.bridge.Messages.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Lists the instructions of a method that stand for an operator, a call or a return, so that Rust can find them in the source. */
final class Outlines {
    private Outlines() {}

    static Outline of(MethodId id, Sites sites, Supplier<StandIns> standIns) {
        MethodNode method = sites.method;
        Outline outline = new Outline();
        outline.method = id;
        outline.nullable = Stream.of(method.visibleAnnotations, method.invisibleAnnotations)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .anyMatch(it -> it.desc.endsWith("/Nullable;"));
        AbstractInsnNode previous = null;
        boolean switches = false;
        for (AbstractInsnNode instruction : method.instructions) {
            if (isStep(instruction.getOpcode())) {
                outline.steps.add(step(instruction, previous, method, sites));
            }
            switches |=
                    instruction.getOpcode() == Opcodes.TABLESWITCH || instruction.getOpcode() == Opcodes.LOOKUPSWITCH;
            previous = instruction.getOpcode() < 0 ? previous : instruction;
        }
        if (switches) {
            standIns.get().of(id.name, id.descriptor).forEach((index, line) -> {
                StandIn standIn = new StandIn();
                standIn.index = index;
                standIn.line = line;
                outline.standIns.add(standIn);
            });
        }
        return outline;
    }

    private static boolean isStep(int opcode) {
        return (opcode >= Opcodes.IADD && opcode <= Opcodes.IINC)
                || (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE)
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN)
                || (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC)
                || opcode == Opcodes.CHECKCAST
                || opcode == Opcodes.IFNULL
                || opcode == Opcodes.IFNONNULL;
    }

    private static Step step(AbstractInsnNode instruction, AbstractInsnNode previous, MethodNode method, Sites sites) {
        int at = method.instructions.indexOf(instruction);
        Site site = sites.at(at);
        Step step = new Step();
        step.index = at + 1;
        step.line = sites.ownLine(at);
        step.opcode = instruction.getOpcode();
        step.name = nameIn(instruction);
        step.gives = typeOf(instruction, method);
        step.previous = previous == null ? 0 : previous.getOpcode();
        step.takes = previous == null ? null : typeOf(previous, method);
        step.ignored = site.ignoredBy != null;
        step.copied = site.origin != null;
        step.inFinally = sites.original(instruction);
        return step;
    }

    private static String nameIn(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode) {
            Object[] arguments = ((InvokeDynamicInsnNode) instruction).bsmArgs;
            return arguments.length > 1 && arguments[1] instanceof Handle ? ((Handle) arguments[1]).getName() : null;
        }
        return instruction instanceof MethodInsnNode ? ((MethodInsnNode) instruction).name : null;
    }

    /** The descriptor of the value that it leaves, where the class file declares one. */
    private static String typeOf(AbstractInsnNode instruction, MethodNode method) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode) {
            return Type.getReturnType(((MethodInsnNode) instruction).desc).getDescriptor();
        } else if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
            return ((FieldInsnNode) instruction).desc;
        } else if (opcode == Opcodes.CHECKCAST) {
            return Type.getObjectType(((TypeInsnNode) instruction).desc).getDescriptor();
        } else if (opcode < Opcodes.ILOAD || opcode > Opcodes.ALOAD || method.localVariables == null) {
            return null;
        }
        int at = method.instructions.indexOf(instruction);
        for (LocalVariableNode local : method.localVariables) {
            if (local.index == ((VarInsnNode) instruction).var
                    && method.instructions.indexOf(local.start) <= at
                    && at < method.instructions.indexOf(local.end)) {
                return local.desc;
            }
        }
        return null;
    }
}
