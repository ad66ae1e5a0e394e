package dev.mutcrap.worker.scan;

import dev.mutcrap.shim.bridge.Messages.MethodId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the method that each lambda is written in. */
public final class Lambdas {
    /** javac's {@code lambda$price$0} and Kotlin's {@code price$lambda$0}, but no target of a method reference. */
    private static final Pattern BODY = Pattern.compile("lambda\\$.*|.*\\$lambda[$-]\\d.*");

    private static final int LOCAL = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;

    private Lambdas() {}

    /** Whether the Kotlin compiler made this class by copying one out of an inline function. */
    public static boolean isCopiedClass(ClassNode type) {
        return type.name.contains("$$inlined$");
    }

    /** The owner of each method of {@code type} that is a lambda or part of one. */
    static Map<MethodId, MethodId> owners(ClassNode type) {
        Map<MethodId, MethodId> owners = new HashMap<>();
        for (MethodNode method : type.methods) {
            MethodId id = new MethodId(type.name, method.name, method.desc);
            if (!method.name.equals("$deserializeLambda$")) {
                method.instructions.forEach(instruction -> addBodies(instruction, id, owners));
            }
        }
        if (type.sourceFile != null && type.sourceFile.endsWith(".kt")) {
            addLocalFunctions(type, owners);
        }
        if (type.outerClass != null && (KotlinClass.isSynthetic(type) || isCopiedClass(type))) {
            // A lambda in a property of a companion object or a file has no enclosing method.
            MethodId owner = type.outerMethod != null
                    ? new MethodId(type.outerClass, type.outerMethod, type.outerMethodDesc)
                    : new MethodId(type.outerClass, "<clinit>", "()V");
            type.methods.forEach(
                    method -> owners.putIfAbsent(new MethodId(type.name, method.name, method.desc), owner));
        }
        return owners;
    }

    /** Kotlin turns {@code fun net} within {@code total} into a private {@code total$net}. */
    private static void addLocalFunctions(ClassNode type, Map<MethodId, MethodId> owners) {
        for (MethodNode local : type.methods) {
            if ((local.access & (LOCAL | Opcodes.ACC_SYNTHETIC)) == LOCAL) {
                type.methods.stream()
                        .filter(outer -> local.name.startsWith(outer.name + "$") && calls(outer, local))
                        .findFirst()
                        .ifPresent(outer -> owners.putIfAbsent(
                                new MethodId(type.name, local.name, local.desc),
                                new MethodId(type.name, outer.name, outer.desc)));
            }
        }
    }

    private static boolean calls(MethodNode caller, MethodNode callee) {
        return Arrays.stream(caller.instructions.toArray())
                .anyMatch(it -> it instanceof MethodInsnNode
                        && ((MethodInsnNode) it).name.equals(callee.name)
                        && ((MethodInsnNode) it).desc.equals(callee.desc));
    }

    private static void addBodies(AbstractInsnNode instruction, MethodId owner, Map<MethodId, MethodId> owners) {
        if (instruction instanceof InvokeDynamicInsnNode) {
            for (Object argument : ((InvokeDynamicInsnNode) instruction).bsmArgs) {
                if (argument instanceof Handle) {
                    Handle target = (Handle) argument;
                    add(new MethodId(target.getOwner(), target.getName(), target.getDesc()), owner, owners);
                }
            }
        } else if (instruction instanceof MethodInsnNode) {
            // Kotlin calls a lambda directly where it is invoked on the spot or adapted to another type.
            MethodInsnNode call = (MethodInsnNode) instruction;
            if (call.name.contains("$lambda") && call.name.matches(".*\\$lambda[$-][\\d$]+")) {
                add(new MethodId(call.owner, call.name, call.desc), owner, owners);
            }
        }
    }

    private static void add(MethodId body, MethodId owner, Map<MethodId, MethodId> owners) {
        if (body.className.equals(owner.className) && BODY.matcher(body.name).matches() && !body.equals(owner)) {
            owners.putIfAbsent(body, owner);
        }
    }
}
