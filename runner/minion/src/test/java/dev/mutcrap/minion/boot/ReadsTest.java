package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pitest.reloc.asm.ClassWriter;
import org.pitest.reloc.asm.MethodVisitor;
import org.pitest.reloc.asm.Opcodes;

class ReadsTest {
    @BeforeEach
    @AfterEach
    void clear() {
        Stream.of(Reads.opened, Reads.scanned, Reads.probed, Reads.reflected).forEach(Set::clear);
        Reads.taker = null;
        WrittenFiles.take();
    }

    @Test
    void namesAndPathsOnDiskAreNoted() {
        Reads.open("a.txt");
        Reads.open(Path.of("b.txt"));
        Reads.open(Path.of(URI.create("jrt:/java.base")));
        Reads.open(new File("c.txt"));
        Reads.open(null);

        assertThat(Reads.opened).containsExactlyInAnyOrder("a.txt", "b.txt");
    }

    @Test
    void theTakersOwnLooksAreNot() {
        Reads.taker = Thread.currentThread();

        Reads.probe("a.txt");

        assertThat(Reads.probed).isEmpty();
    }

    /** Opens the file from a class of that name, which this test calls. */
    private static void openFrom(String owner, String method, String file) throws ReflectiveOperationException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, owner.replace('.', '/'), null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, method, "()V", null, null);
        code.visitLdcInsn(file);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, Reads.class.getName().replace('.', '/'), "open", "(Ljava/lang/Object;)V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        byte[] bytes = writer.toByteArray();
        new ClassLoader(ReadsTest.class.getClassLoader()) {
            Class<?> define() {
                return defineClass(owner, bytes, 0, bytes.length);
            }
        }.define().getMethod(method).invoke(null);
    }

    @Test
    void whoOpensCodeDecidesWhatOfItMatters() throws ReflectiveOperationException {
        openFrom("shop.Cart", "read", "Read.class");
        openFrom("shop.Cart", "read", "read.jar");
        openFrom("org.springframework.Scanner", "scan", "Scanned.class");
        openFrom("org.springframework.Scanner", "scan", "scanned.jar");
        openFrom("org.springframework.Scanner", "scan", "beans.xml");
        openFrom("jdk.Loader", "defineClass", "Loaded.class");
        openFrom("jdk.internal.loader.Jars", "open", "loaded.jar");
        openFrom("jdk.internal.loader.Jars", "open", "Resource.class");

        assertThat(Reads.opened).containsExactlyInAnyOrder("Read.class", "read.jar", "beans.xml", "Resource.class");
        assertThat(Reads.scanned).containsExactlyInAnyOrder("Scanned.class", "scanned.jar");
    }

    @Test
    void reflectionOnTheJdksOwnClassesIsNotNoted() {
        Reads.reflect(String.class);
        Reads.reflect(Test.class);
        Reads.reflect("shop.Cart");

        assertThat(Reads.reflected).containsExactlyInAnyOrder(Test.class.getName(), "shop.Cart");
    }

    @Test
    void aFileIsWrittenOnlyIfItsModeOrOptionsSaySo() {
        WrittenFiles.note("read", 1);
        WrittenFiles.note("random", 2);
        WrittenFiles.note(Path.of("read"), Set.of(StandardOpenOption.READ));
        WrittenFiles.note(Path.of("read"), null);
        WrittenFiles.note(Path.of("written"), Set.of(StandardOpenOption.WRITE));
        WrittenFiles.note(Path.of("appended"), Set.of(StandardOpenOption.APPEND));
        WrittenFiles.note(Path.of(URI.create("jrt:/java.base")));
        WrittenFiles.note(null);

        assertThat(WrittenFiles.take())
                .map(path -> new File(path).getName())
                .containsExactlyInAnyOrder("random", "written", "appended");
    }
}
