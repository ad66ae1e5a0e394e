package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.tuned.Touches;
import dev.mutcrap.worker.reuse.Code;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class tell {@link Marks} of each method that it enters, and of its {@link StateChanges}. It adds no member. */
public final class MarkCalls extends ClassVisitor {
    private static final String MARKS = Type.getInternalName(Marks.class);

    /** See {@link Touches#defaults}. */
    private static final Pattern WATCHED =
            Pattern.compile("java/lang/System\\.(.*Propert.*|setOut|setErr|setIn)|java/util/Locale\\..*");

    private final Code code;
    private final String owner;

    private MarkCalls(ClassVisitor next, Code code, String owner) {
        super(Opcodes.ASM9, next);
        this.code = code;
        this.owner = owner;
    }

    /** A class that has no room for them stays as it is, and {@code code} is told. */
    public static byte[] addTo(byte[] classFile, String name, Code code) {
        try {
            ClassReader reader = new ClassReader(classFile);
            ClassWriter writer = new ClassWriter(reader, 0);
            reader.accept(new MarkCalls(writer, code, name), 0);
            return writer.toByteArray();
        } catch (RuntimeException tooLargeOrUnreadable) {
            code.noteUnmarked(name);
            return classFile;
        }
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        Optional<Integer> part = code.method(owner, name, descriptor);
        return part.isEmpty() ? next : new Marking(next, name, part.get());
    }

    private final class Marking extends StateChanges {
        private final boolean initialises;
        private final int part;

        Marking(MethodVisitor next, String name, int part) {
            super(next, code.isSingleton(owner) && !name.equals("<init>"));
            this.initialises = name.equals("<clinit>");
            this.part = part;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            call(initialises ? "beginInitialiser" : "mark", part);
        }

        @Override
        public void visitInsn(int opcode) {
            if (initialises && opcode == Opcodes.RETURN) {
                call("endInitialiser", part);
            }
            super.visitInsn(opcode);
        }

        @Override
        void onChange(Set<List<String>> fields) {
            // Whoever reads a class's fields rests on its initialiser anyway.
            fields.stream()
                    .filter(it -> !(initialises && it.get(0).equals(owner)))
                    .flatMap(it -> code.field(it.get(0), it.get(1)).stream())
                    .forEach(field -> call("mark", field));
        }

        @Override
        void onJdkChange(String method) {
            call("mark", WATCHED.matcher(method).matches() ? code.watchedDefaults : code.jdkDefaults);
        }

        private void call(String method, int number) {
            mv.visitLdcInsn(number);
            mv.visitMethodInsn(Opcodes.INVOKESTATIC, MARKS, method, "(I)V", false);
        }
    }
}
