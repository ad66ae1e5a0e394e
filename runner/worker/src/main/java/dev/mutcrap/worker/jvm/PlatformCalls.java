package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Cases;
import dev.mutcrap.minion.boot.Searches;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes the JUnit Platform use {@link Searches} and obey {@link Cases}. Both only save time, so a method that has another form in
 * some version stays as it is.
 */
final class PlatformCalls {
    /** By their internal names. */
    static final List<String> CLASSES = List.of(
            "org/junit/platform/commons/util/AnnotationUtils",
            "org/junit/platform/commons/util/ReflectionUtils",
            "org/junit/platform/engine/support/hierarchical/NodeTestTask$DefaultDynamicTestExecutor");

    /** Static methods whose results depend on their arguments alone. */
    private static final Pattern SEARCHES = Pattern.compile("("
            + "find(Annotation|RepeatableAnnotations)\\(Ljava/lang/reflect/AnnotatedElement;Ljava/lang/Class;"
            + "|findAnnotatedMethods\\(Ljava/lang/Class;Ljava/lang/Class;L[^;]+Mode;"
            + "|(findAll(Fields|Methods)InHierarchy|getDeclaredMethods)\\(Ljava/lang/Class;L[^;]+Mode;"
            + ")\\)Ljava/util/(List|Optional);");

    private static final String START_OF_A_CASE = "execute(Lorg/junit/platform/engine/TestDescriptor;)V";
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final int ARGUMENTS = 3;
    private static final String KEY = "Ljava/lang/String;" + OBJECT.repeat(ARGUMENTS);

    private PlatformCalls() {}

    static byte[] addTo(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        for (MethodNode method : type.methods) {
            if (SEARCHES.matcher(method.name + method.desc).matches()) {
                remember(method);
            } else if (START_OF_A_CASE.equals(method.name + method.desc)) {
                skip(method);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void skip(MethodNode start) {
        LabelNode wanted = new LabelNode();
        InsnList head = new InsnList();
        head.add(new FieldInsnNode(Opcodes.GETSTATIC, Type.getInternalName(Cases.class), "areSkipped", "Z"));
        head.add(new JumpInsnNode(Opcodes.IFEQ, wanted));
        head.add(new InsnNode(Opcodes.RETURN));
        head.add(wanted);
        head.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
        head.add(new InsnNode(Opcodes.NOP));
        start.instructions.insert(head);
    }

    private static void remember(MethodNode search) {
        for (AbstractInsnNode each : search.instructions.toArray()) {
            if (each.getOpcode() == Opcodes.ARETURN) {
                search.instructions.insertBefore(each, new InsnNode(Opcodes.DUP));
                search.instructions.insertBefore(each, call(search, "keep", "(" + OBJECT + KEY + ")V"));
            }
        }
        LabelNode unknown = new LabelNode();
        InsnList head = call(search, "recall", "(" + KEY + ")" + OBJECT);
        head.add(new InsnNode(Opcodes.DUP));
        head.add(new JumpInsnNode(Opcodes.IFNULL, unknown));
        head.add(new TypeInsnNode(
                Opcodes.CHECKCAST, Type.getReturnType(search.desc).getInternalName()));
        head.add(new InsnNode(Opcodes.ARETURN));
        head.add(unknown);
        head.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/Object"}));
        head.add(new InsnNode(Opcodes.POP));
        search.instructions.insert(head);
    }

    /** With the search's name and its own arguments. */
    private static InsnList call(MethodNode search, String name, String descriptor) {
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(search.name));
        int given = Type.getArgumentTypes(search.desc).length;
        for (int at = 0; at < ARGUMENTS; at++) {
            call.add(at < given ? new VarInsnNode(Opcodes.ALOAD, at) : new InsnNode(Opcodes.ACONST_NULL));
        }
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Searches.class), name, descriptor));
        return call;
    }
}
