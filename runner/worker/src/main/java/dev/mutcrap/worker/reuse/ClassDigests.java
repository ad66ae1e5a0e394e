package dev.mutcrap.worker.reuse;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** JUnit's annotations for a test, and for what runs around others. */
    private static final Pattern TEST = Pattern.compile(
            "Lorg/junit/(Test|jupiter/api/(Test|RepeatedTest|TestFactory)|jupiter/params/ParameterizedTest);");

    private static final Pattern SET_UP = Pattern.compile("/(Before|After)\\w*;");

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

    /** What code that runs can notice without reflection, but for the methods. It changes {@code type}, which has no code. */
    static String ofShape(ClassNode type) {
        type.visibleAnnotations = null;
        type.invisibleAnnotations = null;
        type.innerClasses.removeIf(it -> !type.name.equals(it.name));
        type.methods.clear();
        return digest(type).end();
    }

    /**
     * All that reflection sees, but for test methods, and for private ones without annotations, which matter once they run. It
     * changes {@code type}, which has no code.
     */
    static String ofDeclarations(ClassNode type, List<MethodNode> withCode) {
        if (type.methods.removeIf(ClassDigests::isTest) && type.visibleAnnotations != null) {
            // It lists the test methods too.
            type.visibleAnnotations.removeIf(it -> it.desc.equals("Lkotlin/Metadata;"));
        }
        type.methods.removeIf(it ->
                (it.access & Opcodes.ACC_PRIVATE) != 0 && it.visibleAnnotations == null && !SOUGHT.contains(it.name));
        return digest(type)
                .add(parameterNames(withCode.stream().filter(it -> !isTest(it)).collect(Collectors.toList())))
                .end();
    }

    /** What {@link #ofDeclarations} leaves out of a class with tests. It changes {@code type}, which has no code. */
    static String ofTests(ClassNode type, List<MethodNode> withCode) {
        type.methods.removeIf(it -> !isTest(it));
        return type.methods.isEmpty()
                ? ""
                : digest(type).add(parameterNames(withCode)).end();
    }

    private static boolean isTest(MethodNode method) {
        return method.visibleAnnotations != null
                && method.visibleAnnotations.stream()
                        .anyMatch(it -> TEST.matcher(it.desc).matches())
                && method.visibleAnnotations.stream()
                        .noneMatch(it -> SET_UP.matcher(it.desc).find());
    }

    private static Digest digest(ClassNode type) {
        type.sourceFile = null;
        type.sourceDebug = null;
        type.nestMembers = null;
        type.innerClasses.removeIf(it -> !type.name.equals(it.name) && !type.name.equals(it.outerName));
        type.innerClasses.sort(Comparator.comparing(it -> it.name));
        Stream.of(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(Objects::nonNull)
                .forEach(all -> all.removeIf(it -> WITH_LINES.contains(it.desc)));
        type.methods.sort(Comparator.comparing(it -> it.name + it.desc));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return new Digest().add(writer.toByteArray());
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
