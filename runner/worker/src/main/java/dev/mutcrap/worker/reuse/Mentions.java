package dev.mutcrap.worker.reuse;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What a method rests on without running any of its code. Classes go by their internal names. */
final class Mentions {
    /** Those that it initialises, finds static members in, or hands to reflection. */
    final Set<String> classes = new HashSet<>();

    /** The owner and name of each field that it reads. */
    final Set<List<String>> fields = new HashSet<>();

    Mentions(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof FieldInsnNode) {
                FieldInsnNode access = (FieldInsnNode) instruction;
                classes.add(access.owner);
                if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
                    fields.add(List.of(access.owner, access.name));
                }
            } else if (opcode == Opcodes.INVOKESTATIC) {
                classes.add(((MethodInsnNode) instruction).owner);
            } else if (opcode == Opcodes.INVOKEDYNAMIC) {
                // A lambda has no constructor to show that it takes its interface's default methods.
                classes.add(Type.getReturnType(((InvokeDynamicInsnNode) instruction).desc)
                        .getInternalName());
            } else if (opcode == Opcodes.LDC && ((LdcInsnNode) instruction).cst instanceof Type) {
                classes.add(((Type) ((LdcInsnNode) instruction).cst).getInternalName());
            }
        }
    }

    /** The annotations' own declarations hold their defaults and their meaning. */
    static Set<String> annotationsIn(ClassNode type) {
        return Stream.of(
                        Stream.of(type).map(it -> it.visibleAnnotations),
                        type.fields.stream().map(it -> it.visibleAnnotations),
                        type.methods.stream().map(it -> it.visibleAnnotations))
                .flatMap(lists -> lists)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(it -> Type.getType(it.desc).getInternalName())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
