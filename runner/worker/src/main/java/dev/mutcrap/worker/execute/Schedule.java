package dev.mutcrap.worker.execute;

import dev.mutcrap.shim.bridge.NativeRun;
import dev.mutcrap.worker.scan.Project;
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

/** Deals the batches of each {@link Round} to the stations, and counts the progress. */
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

    /** Closes the stations, however it ends. */
    void run(List<Task> tasks, List<Station> stations) {
        try {
            runRounds(tasks, stations);
        } finally {
            inParallel(stations, Station::close);
        }
        // A task can have become needless after its turn.
        tasks.forEach(this::count);
    }

    private void runRounds(List<Task> tasks, List<Station> stations) {
        Round first = new Round(false, stations.size() > 1, run, project);
        runRound(first, tasks, stations);
        first.takeBackSuspectKills(tasks);
        if (tasks.stream().anyMatch(Task::isPending)) {
            // Idle minions may still hold a port.
            inParallel(stations.subList(1, stations.size()), Station::close);
            tasks.stream().filter(Task::isPending).filter(counted::remove).forEach(task -> progress.accept(-1));
            Round last = new Round(true, false, run, project);
            runRound(last, tasks, stations.subList(0, 1));
            last.hopeless().stream()
                    .map(Station::classOf)
                    .distinct()
                    .forEach(testClass -> warnings.accept("A test in " + testClass
                            + " fails when it runs alone on unmutated code. Make it independent of other tests."));
        }
    }

    private void runRound(Round round, List<Task> tasks, List<Station> stations) {
        Queue<Batch> batches = new ConcurrentLinkedQueue<>(
                Batch.of(tasks.stream().filter(Task::isPending).collect(Collectors.toList()), project));
        System.err.println("mutcrap: running "
                + batches.stream().mapToInt(it -> it.tasks.size()).sum() + " mutants in " + stations.size()
                + " minions");
        inParallel(stations, station -> {
            Schema schema = schemas.get();
            for (Batch batch = batches.poll(); batch != null; batch = batches.poll()) {
                if (batch.tasks.stream().anyMatch(Task::isPending)) {
                    runBatch(batch, schema, station, round);
                }
                batch.tasks.forEach(this::count);
            }
        });
    }

    private void runBatch(Batch batch, Schema schema, Station station, Round round) {
        Examiner examiner = new Examiner(station, round);
        try {
            station.load(batch.className, build(batch, schema));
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
            station.discard();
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

    private static void inParallel(List<Station> stations, Consumer<Station> work) {
        CompletableFuture.allOf(stations.stream()
                        .map(station -> CompletableFuture.runAsync(
                                () -> work.accept(station), task -> new Thread(task, "mutcrap station").start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
