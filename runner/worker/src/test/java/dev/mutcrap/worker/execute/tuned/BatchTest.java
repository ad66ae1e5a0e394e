package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.execute.tuned.Dealer.Hand;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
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

    private final AtomicLong seconds = new AtomicLong();
    private boolean fast;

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
            Task.Quota quota = fast ? new Task.Quota(1) : null;
            for (int index = 0; index < mutants[i]; index++) {
                MutationIdentifier id = new MutationIdentifier(
                        location, index, "org.pitest.mutationtest.engine.gregor.mutators.MathMutator");
                tasks.add(new Task(tasks.size() + 1, new MutationDetails(id, "A.java", "", 1, 0), 0, quota, null));
            }
        }
        Files.write(folder.resolve(name + ".class"), type.toByteArray());
    }

    private List<Batch> made() {
        Job job = new Job();
        job.code.add(new Job.Code());
        job.code.get(0).classes.add(folder.toString());
        return Batch.of(tasks, new Codebase(job));
    }

    private List<String> batches() {
        List<String> sizes = new ArrayList<>();
        List<Task> dealt = new ArrayList<>();
        for (Batch batch : made()) {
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

    /** A hand in which two tasks have begun, and ten seconds have passed. */
    private Hand slowHand(Dealer dealer) {
        Hand hand = dealer.deal().orElseThrow();
        assertThat(Stream.of(hand.next(), hand.next()).flatMap(Optional::stream))
                .isEqualTo(tasks.subList(0, 2));
        seconds.addAndGet(10);
        return hand;
    }

    private Dealer dealer() {
        return new Dealer(made(), 5000, () -> TimeUnit.SECONDS.toNanos(seconds.get()));
    }

    @Test
    void anIdleThreadTakesTheLaterHalfOfASlowBatch() throws IOException {
        add("A", 10, 4, 2);
        Dealer dealer = dealer();
        Hand slow = slowHand(dealer);

        assertThat(dealer.deal().orElseThrow().close()).isEqualTo(tasks.subList(4, 6));
        assertThat(dealer.deal().orElseThrow().close()).isEqualTo(tasks.subList(3, 4));
        assertThat(slow.next()).contains(tasks.get(2));
        assertThat(slow.next()).isEmpty();
        assertThat(dealer.deal()).isEmpty();
        assertThat(slow.close()).isEqualTo(tasks.subList(0, 3));
    }

    @Test
    void theMutantsOfOneQuotaStayTogether() throws IOException {
        fast = true;
        add("A", 10, 5, 1);
        Dealer dealer = dealer();
        Hand slow = slowHand(dealer);

        assertThat(dealer.deal().orElseThrow().close()).isEqualTo(tasks.subList(5, 6));
        assertThat(dealer.deal()).isEmpty();
        assertThat(slow.close()).isEqualTo(tasks.subList(0, 5));
    }

    @Test
    void aBatchIsLeftToItsThreadUntilItsLaterTasksHaveTakenLongerThanTheProfile() throws IOException {
        add("A", 10, 6);
        Dealer dealer = dealer();
        Hand quick = dealer.deal().orElseThrow();
        quick.next();
        seconds.addAndGet(60);
        quick.next();
        seconds.addAndGet(4);
        CompletableFuture<Optional<Hand>> idle = CompletableFuture.supplyAsync(dealer::deal);

        assertThat(idle).failsWithin(Duration.ofMillis(300));
        assertThat(quick.close()).isEqualTo(tasks);
        assertThat(idle.join()).isEmpty();
    }

    @Test
    void aBatchIsNotCutBetweenTwoMutantsOfOneQuota() throws IOException {
        fast = true;
        add("A", 10, 2, 1, 1);
        Batch batch = made().get(0);
        Collections.swap(batch.tasks, 1, 2);

        assertThat(batch.cuts().stream()).containsExactly(3);
    }
}
