package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.worker.MadeUpModule;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class ProbesTest {
    private Probes probes;

    /** A class whose one method has so many decisions. */
    private static byte[] deciding(String name, int decisions) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "decide", "(I)V", null, null);
        for (int left = decisions; left > 0; left--) {
            Label next = new Label();
            code.visitVarInsn(Opcodes.ILOAD, 0);
            code.visitJumpInsn(Opcodes.IFEQ, next);
            code.visitIincInsn(0, 1);
            code.visitLabel(next);
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    /** Of which only the first is to be mutated. */
    private void number(Path folder, byte[] mutable, byte[] other) throws IOException {
        MadeUpModule module = new MadeUpModule(folder);
        module.write("target/classes/Mutable.class", mutable);
        module.write("target/classes/Other.class", other);
        probes = new Probes(new Codebase(module.job), Set.of("Mutable"));
    }

    @Test
    void onlyTheProbeOfABlockInAClassToMutateStandsForOne(@TempDir Path folder) throws IOException {
        number(folder, deciding("Mutable", 1), deciding("Other", 1));

        assertThat(IntStream.range(0, probes.count()).mapToObj(probes::blocks).flatMap(List::stream))
                .map(it -> it.getLocation().getClassName() + " " + it.getBlock())
                .containsExactly("Mutable 0", "Mutable 1", "Mutable 2", "Mutable 3");
    }

    @Test
    void aMethodWithoutRoomGetsOneProbeForAllItsBlocks(@TempDir Path folder) throws IOException {
        byte[] huge = deciding("Mutable", 3000);
        number(folder, huge, deciding("Other", 0));
        long blocks = IntStream.range(0, probes.count())
                .mapToLong(probe -> probes.blocks(probe).size())
                .sum();

        assertThat(probes.addTo(huge).length).isGreaterThan(huge.length);
        assertThat(probes.blocks(Hits.FIRST_BLOCK).size()).isEqualTo(blocks);
    }
}
