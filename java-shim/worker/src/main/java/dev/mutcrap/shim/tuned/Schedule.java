package dev.mutcrap.shim.tuned;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.shim.facts.Project;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Deals the batches of each {@link Round} to the benches, and counts the progress. */
final class Schedule {
    private final NativeRun run;
    private final Project project;
    private final Supplier<Schema> schemas;
    private final IntConsumer progress;
    private final Consumer<String> warnings;
    private final Set<Task> counted = ConcurrentHashMap.newKeySet();

    /** Each thread takes one of {@code schemas}. */
    Schedule(
            NativeRun run, Project project, Supplier<Schema> schemas, IntConsumer progress, Consumer<String> warnings) {
        this.run = run;
        this.project = project;
        this.schemas = schemas;
        this.progress = progress;
        this.warnings = warnings;
    }

    /** Closes the benches, however it ends. */
    void run(List<Task> tasks, List<Bench> benches) {
        try {
            runRounds(tasks, benches);
        } finally {
            inParallel(benches, Bench::close);
        }
        // A task can have become needless after its turn.
        tasks.forEach(this::count);
    }

    private void runRounds(List<Task> tasks, List<Bench> benches) {
        Round first = new Round(false, benches.size() > 1, run, project);
        runRound(first, tasks, benches);
        first.takeBackSuspectKills(tasks);
        if (tasks.stream().anyMatch(Task::isPending)) {
            // Idle minions may still hold a port.
            inParallel(benches.subList(1, benches.size()), Bench::close);
            tasks.stream().filter(Task::isPending).filter(counted::remove).forEach(task -> progress.accept(-1));
            Round last = new Round(true, false, run, project);
            runRound(last, tasks, benches.subList(0, 1));
            last.hopeless().stream()
                    .map(Bench::classOf)
                    .distinct()
                    .forEach(testClass -> warnings.accept("A test in " + testClass
                            + " fails when it runs alone on unmutated code. Make it independent of other tests."));
        }
    }

    private void runRound(Round round, List<Task> tasks, List<Bench> benches) {
        Queue<Batch> batches = new ConcurrentLinkedQueue<>(
                Batch.of(tasks.stream().filter(Task::isPending).collect(Collectors.toList()), project));
        System.err.println("mutcrap: running "
                + batches.stream().mapToInt(it -> it.tasks.size()).sum() + " mutants in " + benches.size()
                + " minions");
        inParallel(benches, bench -> {
            Schema schema = schemas.get();
            for (Batch batch = batches.poll(); batch != null; batch = batches.poll()) {
                if (batch.tasks.stream().anyMatch(Task::isPending)) {
                    runBatch(batch, schema, bench, round);
                }
                batch.tasks.forEach(this::count);
            }
        });
    }

    private void runBatch(Batch batch, Schema schema, Bench bench, Round round) {
        Examiner examiner = new Examiner(bench, round);
        try {
            bench.load(batch.className, build(batch, schema));
            for (Task task : batch.tasks) {
                if (task.isPending()) {
                    examiner.examine(task);
                }
                count(task);
            }
            examiner.finish();
        } catch (IOException e) {
            System.err.println("mutcrap: leaving mutants of " + batch.className + " to PIT: " + e);
            examiner.takeBackUnchecked();
            bench.discard();
            for (Task task : batch.tasks) {
                task.leftToPit = task.finding == null;
                if (task.leftToPit && counted.remove(task)) {
                    progress.accept(-1);
                }
            }
        }
    }

    private byte[] build(Batch batch, Schema schema) throws IOException {
        try {
            return schema.build(project.bytes(batch.className), batch.tasks);
        } catch (RuntimeException e) {
            // For example, a method that is too large to hold twice.
            throw new IOException(e);
        }
    }

    /** Counts a task towards the progress, once, when nothing more is to be done for it. */
    private void count(Task task) {
        if ((task.finding != null || task.isNeedless()) && counted.add(task)) {
            progress.accept(1);
        }
    }

    private static void inParallel(List<Bench> benches, Consumer<Bench> work) {
        CompletableFuture.allOf(benches.stream()
                        .map(bench -> CompletableFuture.runAsync(
                                () -> work.accept(bench), task -> new Thread(task, "mutcrap bench").start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
