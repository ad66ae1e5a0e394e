package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Hits;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a class count its changes to state that outlives a test: static fields, static collections, the fields of a singleton,
 * and the JDK's defaults. A mutant that leaves one out can hide behind what an earlier run has left there.
 */
final class ChangeCalls extends ClassVisitor {
    private static final String COUNTER = Type.getInternalName(Hits.class);
    private static final Pattern HOLDERS = Pattern.compile("java/util/.*|java/lang/ThreadLocal");
    private static final Pattern CHANGERS = Pattern.compile(
            "(put|add|remove|clear|set|compute|merge|replace|offer|push|pop|poll|retain|compareAndSet|getAnd|incr|decr).*");
    private static final Pattern OF_THE_JDK = Pattern.compile("java/lang/System\\.(set|clear).*|java/.*\\.setDefault.*"
            + "|java/sql/DriverManager\\.(de)?registerDriver|java/security/Security\\.(add|insert|remove|set).*");

    private String ownType;

    /** Whether it keeps an instance of itself in a static field. ASM visits fields before methods. */
    private boolean isSingleton;

    ChangeCalls(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        ownType = Type.getObjectType(name).getDescriptor();
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        isSingleton |= (access & Opcodes.ACC_STATIC) != 0 && descriptor.equals(ownType);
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

    private static final class Initialiser extends MethodVisitor {
        Initialiser(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            super.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "beginInitialiser", "()V", false);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.RETURN) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "endInitialiser", "()V", false);
            }
            super.visitInsn(opcode);
        }
    }

    private static final class Changes extends MethodVisitor {
        private final boolean ofSingleton;

        /** Whether the method reads a field whose object may outlive a test. Which object a call changes is not followed. */
        private boolean readsLasting;

        Changes(MethodVisitor next, boolean ofSingleton) {
            super(Opcodes.ASM9, next);
            this.ofSingleton = ofSingleton;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            boolean lasts = ofSingleton || opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
            if (lasts && (opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD)) {
                count(Hits.STATIC_CHANGES);
            } else if (lasts && descriptor.startsWith("L")) {
                readsLasting |= HOLDERS.matcher(Type.getType(descriptor).getInternalName())
                        .matches();
            }
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (opcode == Opcodes.INVOKESTATIC) {
                if (owner.startsWith("java/")
                        && OF_THE_JDK.matcher(owner + "." + name).matches()) {
                    count(Hits.JDK_CHANGES);
                }
            } else if (readsLasting
                    && HOLDERS.matcher(owner).matches()
                    && CHANGERS.matcher(name).matches()) {
                count(Hits.STATIC_CHANGES);
            }
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }

        /** Each body in a method with many mutants begins with a NOP, and must count as it would by itself. */
        @Override
        public void visitInsn(int opcode) {
            readsLasting &= opcode != Opcodes.NOP;
            super.visitInsn(opcode);
        }

        @Override
        public void visitMaxs(int maxStack, int maxLocals) {
            super.visitMaxs(maxStack + 1, maxLocals);
        }

        private void count(int probe) {
            super.visitIntInsn(Opcodes.BIPUSH, probe);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "change", "(I)V", false);
        }
    }
}
