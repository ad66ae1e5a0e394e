package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.StepCounter;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class count its steps: each call of one of its methods, and each turn of a loop. It adds {@link ChangeCalls} too, and no member. */
public final class StepCalls extends ClassVisitor {
    private static final String COUNTER = Type.getInternalName(StepCounter.class);

    public StepCalls(ClassVisitor next) {
        super(Opcodes.ASM9, new ChangeCalls(next));
    }

    public static byte[] addTo(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(new StepCalls(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            private final Set<Label> behind = new HashSet<>();

            @Override
            public void visitCode() {
                super.visitCode();
                step();
            }

            @Override
            public void visitLabel(Label label) {
                behind.add(label);
                super.visitLabel(label);
            }

            @Override
            public void visitJumpInsn(int opcode, Label target) {
                if (behind.contains(target)) {
                    step();
                }
                super.visitJumpInsn(opcode, target);
            }

            private void step() {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "step", "()V", false);
            }
        };
    }
}
