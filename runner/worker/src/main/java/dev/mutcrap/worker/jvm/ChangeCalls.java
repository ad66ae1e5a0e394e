package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.worker.reuse.Lasting;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class count its {@link StateChanges}. A mutant that leaves one out can hide behind what an earlier run has left there. */
final class ChangeCalls extends ClassVisitor {
    private static final String COUNTER = Type.getInternalName(Hits.class);

    private String ownType;

    /** Whether it keeps an instance of itself in a static field. ASM visits fields before methods. */
    private boolean isSingleton;

    ChangeCalls(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        ownType = name;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        isSingleton |= Lasting.isOwnInstance(ownType, access, descriptor);
        return super.visitField(access, name, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        return name.equals("<clinit>")
                ? new Initialiser(next)
                : new Changes(next, isSingleton && !name.equals("<init>"));
    }

    private static final class Initialiser extends Changes {
        Initialiser(MethodVisitor next) {
            super(next, false);
        }

        @Override
        void onChange(Set<List<String>> fields) {
            // It would not count, and a large enum has no room for the calls.
        }

        @Override
        public void visitCode() {
            super.visitCode();
            mv.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "beginInitialiser", "()V", false);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.RETURN) {
                mv.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "endInitialiser", "()V", false);
            }
            super.visitInsn(opcode);
        }
    }

    private static class Changes extends StateChanges {
        Changes(MethodVisitor next, boolean ofSingleton) {
            super(next, ofSingleton);
        }

        @Override
        void onChange(Set<List<String>> fields) {
            count(Hits.STATIC_CHANGES);
        }

        @Override
        void onJdkChange(String method) {
            count(Hits.JDK_CHANGES);
        }

        private void count(int probe) {
            mv.visitIntInsn(Opcodes.BIPUSH, probe);
            mv.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "change", "(I)V", false);
        }
    }
}
