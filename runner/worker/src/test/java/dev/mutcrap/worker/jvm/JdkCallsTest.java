package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.scan.ClassFiles;
import java.io.File;
import java.io.FileInputStream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

class JdkCallsTest {
    /** What the method does before its own code, up to its call of a listener. */
    private static String startOf(Class<?> type, String method) {
        ClassNode rewritten = ClassFiles.parse(new JdkCalls(true).addTo(MadeUpModule.bytesOf(type)));
        StringBuilder start = new StringBuilder();
        for (AbstractInsnNode at : rewritten.methods.stream()
                .filter(it -> it.name.equals(method))
                .findFirst()
                .orElseThrow()
                .instructions) {
            if (at instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) at;
                return start + call.owner.replaceFirst(".*/", "") + "." + call.name + call.desc;
            }
            start.append(at instanceof FieldInsnNode ? ((FieldInsnNode) at).name : ((VarInsnNode) at).var)
                    .append(' ');
        }
        return "";
    }

    @Test
    void aListenerGetsTheFileAndForAReadOfAFileItsField() {
        assertThat(startOf(File.class, "exists")).isEqualTo("0 path Reads.probe(Ljava/lang/Object;)V");
        assertThat(startOf(File.class, "delete")).isEqualTo("0 WrittenFiles.note(Ljava/lang/Object;)V");
        assertThat(startOf(FileInputStream.class, "open")).isEqualTo("1 Reads.open(Ljava/lang/Object;)V");
    }
}
