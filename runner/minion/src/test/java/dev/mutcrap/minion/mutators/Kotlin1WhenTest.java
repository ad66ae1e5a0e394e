package dev.mutcrap.minion.mutators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pitest.reloc.asm.Label;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.ClassNode;
import org.pitest.reloc.asm.tree.JumpInsnNode;
import org.pitest.reloc.asm.tree.MethodNode;

/** The fixtures have Kotlin 2. This is what 1.6 makes of {@code when (c) { 0, 1 -> {}; 2 -> f() }}, with an arm a line. */
class Kotlin1WhenTest {
    private final MethodNode method = new MethodNode(Opcodes.ACC_STATIC, "scan", "(I)V", null, null);
    private final AbstractInsnNode test;
    private final Code code;

    Kotlin1WhenTest() {
        Label second = new Label();
        Label neither = new Label();
        Label answer = new Label();
        Label nextArm = new Label();
        Label end = new Label();
        line(new Label(), 1);
        method.visitVarInsn(Opcodes.ILOAD, 0);
        method.visitVarInsn(Opcodes.ISTORE, 1);
        line(new Label(), 2);
        label(0, second, answer);
        label(1, neither, answer);
        method.visitInsn(Opcodes.ICONST_0);
        method.visitLabel(answer);
        method.visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {Opcodes.INTEGER});
        method.visitJumpInsn(Opcodes.IFEQ, nextArm);
        test = method.instructions.getLast();
        method.visitJumpInsn(Opcodes.GOTO, end);
        line(nextArm, 3);
        compare(2, end);
        method.visitMethodInsn(Opcodes.INVOKESTATIC, "A", "f", "()V", false);
        line(end, 4);
        method.visitInsn(Opcodes.RETURN);
        ClassNode type = new ClassNode();
        type.sourceFile = "A.kt";
        code = new Code(type, method, name -> Optional.empty());
    }

    private void line(Label start, int number) {
        method.visitLabel(start);
        method.visitLineNumber(number, start);
    }

    private void compare(int value, Label otherwise) {
        method.visitVarInsn(Opcodes.ILOAD, 1);
        method.visitIntInsn(Opcodes.BIPUSH, value);
        method.visitJumpInsn(Opcodes.IF_ICMPNE, otherwise);
    }

    private void label(int value, Label otherwise, Label answer) {
        compare(value, otherwise);
        method.visitInsn(Opcodes.ICONST_1);
        method.visitJumpInsn(Opcodes.GOTO, answer);
        method.visitLabel(otherwise);
    }

    @Test
    void theAnswerToSeveralLabelsIsNoArmsValue() {
        assertThat(new SwitchArm().find(code)).isEmpty();
    }

    @Test
    void anEmptyArmThatKeepsItsOwnJumpIsPassedOver() {
        AbstractInsnNode nextArm = Code.next(((JumpInsnNode) test).label);

        new WhenArm().find(code).stream().filter(it -> it.at.equals(test)).forEach(it -> it.make.run());

        assertThat(Code.next(((JumpInsnNode) test).label)).isSameAs(nextArm);
        assertThat(Code.next(((JumpInsnNode) Code.next(test)).label)).isSameAs(nextArm);
    }
}
