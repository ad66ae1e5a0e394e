package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.AnnotatedMethods;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes the JUnit Platform's search for annotated methods go through {@link AnnotatedMethods}. Another form of it stays as it is. */
final class SearchCalls {
    static final String CLASS = "org.junit.platform.commons.util.AnnotationUtils";

    private static final String MEMORY = Type.getInternalName(AnnotatedMethods.class);
    private static final String KEY = "Ljava/lang/Class;Ljava/lang/Class;Ljava/lang/Object;";
    private static final String LIST = "Ljava/util/List;";

    private SearchCalls() {}

    static byte[] addTo(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        type.methods.stream()
                .filter(it -> it.name.equals("findAnnotatedMethods")
                        && it.desc.matches("\\(Ljava/lang/Class;Ljava/lang/Class;L[^;]+;\\)" + LIST))
                .forEach(SearchCalls::remember);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void remember(MethodNode search) {
        for (AbstractInsnNode each : search.instructions.toArray()) {
            if (each.getOpcode() == Opcodes.ARETURN) {
                search.instructions.insertBefore(each, call("keep", LIST + KEY));
            }
        }
        LabelNode unknown = new LabelNode();
        InsnList head = call("recall", KEY);
        head.add(new InsnNode(Opcodes.DUP));
        head.add(new JumpInsnNode(Opcodes.IFNULL, unknown));
        head.add(new InsnNode(Opcodes.ARETURN));
        head.add(unknown);
        head.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/util/List"}));
        head.add(new InsnNode(Opcodes.POP));
        search.instructions.insert(head);
    }

    /** With the search's own three arguments. */
    private static InsnList call(String name, String parameters) {
        InsnList call = new InsnList();
        IntStream.range(0, 3).forEach(argument -> call.add(new VarInsnNode(Opcodes.ALOAD, argument)));
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, MEMORY, name, "(" + parameters + ")" + LIST, false));
        return call;
    }
}
