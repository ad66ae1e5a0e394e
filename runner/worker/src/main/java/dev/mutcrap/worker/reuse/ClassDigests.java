package dev.mutcrap.worker.reuse;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Digests of a class that comments, line numbers and the order of methods do not change. */
final class ClassDigests {
    private static final Set<String> WITH_LINES =
            Set.of("Lkotlin/coroutines/jvm/internal/DebugMetadata;", "Lkotlin/jvm/internal/SourceDebugExtension;");

    /** The private methods that matter by being there. */
    private static final Set<String> SOUGHT =
            Set.of("<init>", "readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace");

    private ClassDigests() {}

    /** It is written into a class of its own, since the constant pool of the real one moves with every other method. */
    static String of(MethodNode method) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V11, 0, "", null, null, null);
        method.accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                    @Override
                    public void visitLineNumber(int line, Label start) {}

                    @Override
                    public void visitLocalVariable(
                            String variable, String type, String generic, Label start, Label end, int index) {}
                };
            }
        });
        return new Digest().add(writer.toByteArray()).end();
    }

    /** All that linking and reflection see, but for private methods without annotations, which matter once they run. It changes {@code type}, which has no code. */
    static String ofDeclarations(ClassNode type, List<MethodNode> withCode) {
        type.sourceFile = null;
        type.sourceDebug = null;
        type.nestMembers = null;
        type.innerClasses.removeIf(it -> !type.name.equals(it.name) && !type.name.equals(it.outerName));
        type.innerClasses.sort(Comparator.comparing(it -> it.name));
        Stream.of(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(Objects::nonNull)
                .forEach(all -> all.removeIf(it -> WITH_LINES.contains(it.desc)));
        type.methods.removeIf(it ->
                (it.access & Opcodes.ACC_PRIVATE) != 0 && it.visibleAnnotations == null && !SOUGHT.contains(it.name));
        type.methods.sort(Comparator.comparing(it -> it.name + it.desc));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return new Digest()
                .add(writer.toByteArray())
                .add(parameterNames(withCode))
                .end();
    }

    /** Frameworks bind those of constructors and annotated methods by the names in the debug information. */
    private static Set<String> parameterNames(List<MethodNode> methods) {
        Set<String> names = new TreeSet<>();
        for (MethodNode method : methods) {
            boolean bound = method.name.equals("<init>")
                    || method.visibleAnnotations != null
                    || method.visibleParameterAnnotations != null;
            int slots = (Type.getArgumentsAndReturnSizes(method.desc) >> 2)
                    - ((method.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1);
            if (bound && method.localVariables != null) {
                method.localVariables.stream()
                        .filter(it -> it.index < slots)
                        .forEach(it -> names.add(method.name + method.desc + it.index + it.name));
            }
        }
        return names;
    }
}
