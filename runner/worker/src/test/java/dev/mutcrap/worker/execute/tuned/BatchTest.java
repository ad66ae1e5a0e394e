package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

class BatchTest {
    private final List<Task> tasks = new ArrayList<>();

    @TempDir
    Path folder;

    /** Adds a class that has a method of {@code bytes} for each number of mutants. */
    private void add(String name, int bytes, int... mutants) throws IOException {
        ClassWriter type = new ClassWriter(0);
        type.visit(Opcodes.V11, 0, name, null, "java/lang/Object", null);
        for (int i = 0; i < mutants.length; i++) {
            MethodVisitor method = type.visitMethod(Opcodes.ACC_STATIC, "m" + i, "()V", null, null);
            for (int size = 1; size < bytes; size++) {
                method.visitInsn(Opcodes.NOP);
            }
            method.visitInsn(Opcodes.RETURN);
            Location location = Location.location(ClassName.fromString(name), "m" + i, "()V");
            for (int index = 0; index < mutants[i]; index++) {
                MutationIdentifier id = new MutationIdentifier(
                        location, index, "org.pitest.mutationtest.engine.gregor.mutators.MathMutator");
                tasks.add(new Task(tasks.size() + 1, new MutationDetails(id, "A.java", "", 1, 0), 0, null, null));
            }
        }
        Files.write(folder.resolve(name + ".class"), type.toByteArray());
    }

    private List<String> batches() {
        Job job = new Job();
        job.code.add(new Job.Code());
        job.code.get(0).classes.add(folder.toString());
        List<String> sizes = new ArrayList<>();
        List<Task> dealt = new ArrayList<>();
        for (Batch batch : Batch.of(tasks, new Codebase(job))) {
            sizes.add(batch.className + ":" + batch.tasks.size());
            dealt.addAll(batch.tasks);
        }
        assertThat(dealt).containsExactlyInAnyOrderElementsOf(tasks);
        return sizes;
    }

    @Test
    void methodsOfOneClassShareABatchUntilItIsFullAndTheLargestGoesFirst() throws IOException {
        add("A", 10, 30, 10, 5);
        add("B", 10, 39, 3);

        assertThat(batches()).containsExactly("B:42", "A:40", "A:5");
    }

    @Test
    void aMethodWithItsMutantsStaysSmallEnoughToBeCompiled() throws IOException {
        add("A", 1960, 7);

        assertThat(batches()).containsExactly("A:3", "A:3", "A:1");
    }

    @Test
    void aHugeMethodHoldsOneMutantAtATime() throws IOException {
        add("A", 9000, 2);

        assertThat(batches()).containsExactly("A:1", "A:1");
    }
}
