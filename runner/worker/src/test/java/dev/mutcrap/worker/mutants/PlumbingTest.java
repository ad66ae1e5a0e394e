package dev.mutcrap.worker.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class PlumbingTest {
    @Test
    void onlyAJumpOnTheConstantTrueIsTheCompilers() {
        MethodNode method = new MethodNode(Opcodes.ACC_STATIC, "matches", "(I)V", null, null);
        Label end = new Label();
        method.visitInsn(Opcodes.ICONST_1);
        method.visitJumpInsn(Opcodes.IFEQ, end);
        method.visitVarInsn(Opcodes.ILOAD, 0);
        method.visitInsn(Opcodes.ICONST_1);
        method.visitInsn(Opcodes.IAND);
        method.visitJumpInsn(Opcodes.IFEQ, end);
        method.visitLabel(end);
        method.visitInsn(Opcodes.RETURN);
        ClassNode type = new ClassNode();
        type.visit(Opcodes.V11, 0, "A", null, "java/lang/Object", null);
        IgnoredInstructions ignored = new IgnoredInstructions(type, Optional.empty(), method, true);

        assertThat(IntStream.range(0, 6).mapToObj(at -> Plumbing.kindOf(method.instructions.get(at), ignored)))
                .containsExactly(null, "ConstantCondition", null, null, null, null);
    }
}
