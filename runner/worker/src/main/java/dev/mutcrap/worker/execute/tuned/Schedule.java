package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Deals the batches of each {@link Phase} to the minions. */
final class Schedule {
    private final Judge judge;
    private final Codebase codebase;
    private final Supplier<MutantSwitch> switches;
    private final Results results;
    private final Consumer<String> warnings;

    /** Each thread takes one of {@code switches}. */
    Schedule(
            Judge judge,
            Codebase codebase,
            Supplier<MutantSwitch> switches,
            Results results,
            Consumer<String> warnings) {
        this.judge = judge;
        this.codebase = codebase;
        this.switches = switches;
        this.results = results;
        this.warnings = warnings;
    }

    /** Closes the slots, however it ends. */
    void run(List<Task> tasks, List<MinionSlot> slots) {
        try {
            runPhases(tasks, slots);
        } finally {
            inParallel(slots, MinionSlot::close);
        }
        // A task can have become needless after its turn.
        tasks.forEach(results::count);
    }

    private void runPhases(List<Task> tasks, List<MinionSlot> slots) {
        TestReliability together = new TestReliability(Phase.TOGETHER, slots.size() > 1);
        runPhase(together, tasks, slots);
        // A test may have made kills before it came under suspicion.
        results.withdraw(tasks.stream()
                .filter(task ->
                        task.finding != null && !task.finding.killers().stream().allMatch(together::mayRun))
                .collect(Collectors.toList()));
        if (tasks.stream().anyMatch(Task::isPending)) {
            // Idle minions may still hold a port.
            inParallel(slots.subList(1, slots.size()), MinionSlot::close);
            tasks.forEach(results::count);
            TestReliability alone = new TestReliability(Phase.ALONE, false);
            runPhase(alone, tasks, slots.subList(0, 1));
            alone.hopeless().stream()
                    .map(MinionSlot::classOf)
                    .distinct()
                    .forEach(testClass -> warnings.accept("A test in " + testClass
                            + " fails when it runs alone on unmutated code. Make it independent of other tests."));
        }
    }

    private void runPhase(TestReliability reliability, List<Task> tasks, List<MinionSlot> slots) {
        List<Task> pending = tasks.stream().filter(Task::isPending).collect(Collectors.toList());
        Queue<Batch> batches = new ConcurrentLinkedQueue<>(Batch.of(pending, codebase));
        System.err.println("mutcrap: running " + pending.size() + " mutants in " + slots.size() + " minions");
        inParallel(slots, slot -> {
            MutantSwitch builder = switches.get();
            for (Batch batch = batches.poll(); batch != null; batch = batches.poll()) {
                if (batch.tasks.stream().anyMatch(Task::isPending)) {
                    runBatch(batch, builder, slot, reliability);
                }
                results.publish(batch);
            }
        });
    }

    private void runBatch(Batch batch, MutantSwitch builder, MinionSlot slot, TestReliability reliability) {
        KillCheck check = new KillCheck(slot, reliability, judge);
        MutantRunner runner = new MutantRunner(slot, reliability, judge, check);
        try {
            slot.load(batch.className, build(batch, builder));
            for (Task task : batch.tasks) {
                runner.run(task);
                results.count(task);
            }
            for (Task again : check.checkWaiting()) {
                runner.run(again);
            }
        } catch (IOException e) {
            System.err.println("mutcrap: leaving mutants of " + batch.className + " to PIT: " + e);
            check.takeBackWaiting();
            slot.discard();
            batch.tasks.forEach(task -> task.leftToPit = task.finding == null);
        }
    }

    private byte[] build(Batch batch, MutantSwitch builder) throws IOException {
        try {
            return builder.build(codebase.bytes(batch.className), batch.tasks);
        } catch (RuntimeException e) {
            // For example, a method that is too large to hold twice.
            throw new IOException(e);
        }
    }

    private static void inParallel(List<MinionSlot> slots, Consumer<MinionSlot> work) {
        CompletableFuture.allOf(slots.stream()
                        .map(slot -> CompletableFuture.runAsync(
                                () -> work.accept(slot), task -> new Thread(task, "mutcrap minion slot").start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
