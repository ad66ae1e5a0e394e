package dev.mutcrap.worker.reuse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Numbers a class's lambdas within each method. The compiler numbers them through the class, so one more renames all after it. */
final class LambdaNames {
    private static final Pattern NUMBERED = Pattern.compile("(lambda\\$.*\\$)(\\d{1,9})");

    private final Map<String, String> names = new HashMap<>();

    LambdaNames(ClassNode type) {
        Map<String, Integer> counts = new HashMap<>();
        type.methods.stream()
                .map(it -> NUMBERED.matcher(it.name))
                .filter(Matcher::matches)
                .sorted(Comparator.comparingInt(it -> Integer.parseInt(it.group(2))))
                .forEach(it -> names.put(it.group(), it.group(1) + counts.merge(it.group(1), 1, Integer::sum)));
    }

    String of(String method) {
        return names.getOrDefault(method, method);
    }

    void renameIn(ClassNode type) {
        for (MethodNode method : type.methods) {
            method.name = of(method.name);
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode) {
                    renameIn(((InvokeDynamicInsnNode) instruction).bsmArgs, type.name);
                }
            }
        }
    }

    private void renameIn(Object[] arguments, String owner) {
        for (int at = 0; at < arguments.length; at++) {
            if (arguments[at] instanceof Handle
                    && ((Handle) arguments[at]).getOwner().equals(owner)) {
                Handle old = (Handle) arguments[at];
                arguments[at] = new Handle(old.getTag(), owner, of(old.getName()), old.getDesc(), old.isInterface());
            }
        }
    }
}
