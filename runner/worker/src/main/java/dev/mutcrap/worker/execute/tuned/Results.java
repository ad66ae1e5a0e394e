package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.execute.result.Block;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/** Passes on what becomes of the tasks: as progress at once, and as a block when a batch is done. */
final class Results {
    private final Consumer<Block> sink;

    /** Takes a task, and 1 if it is done or -1 if it is to run again. */
    private final ObjIntConsumer<Task> progress;

    private final Memory memory;
    private final boolean namesCoveringTests;
    private final Set<Task> counted = ConcurrentHashMap.newKeySet();

    Results(Consumer<Block> sink, ObjIntConsumer<Task> progress, Memory memory, boolean namesCoveringTests) {
        this.memory = memory;
        this.sink = sink;
        this.progress = progress;
        this.namesCoveringTests = namesCoveringTests;
    }

    /** Makes the progress count the task exactly if nothing more is to be done for it. */
    void count(Task task) {
        if (!task.isPending()) {
            if (counted.add(task)) {
                progress.accept(task, 1);
            }
        } else if (counted.remove(task)) {
            progress.accept(task, -1);
        }
    }

    /** After a turn in which it has run. */
    void keep(Task task) {
        memory.keep(task);
        task.touches.clear();
        task.latest.clear();
    }

    /** Takes findings out of the cache alone. */
    void forget(List<Task> tasks) {
        memory.withdraw(tasks);
    }

    void publish(List<Task> tasks) {
        tasks.forEach(this::count);
        sink.accept(Block.of(tasks.stream()
                .filter(task -> task.finding != null)
                .map(task -> task.finding.toObserved(task.mutant, namesCoveringTests))
                .collect(Collectors.toList())));
    }

    /** Takes back findings that have been published. */
    void withdraw(List<Task> tasks) {
        tasks.forEach(task -> task.finding = null);
        memory.withdraw(tasks);
        sink.accept(Block.withdrawing(tasks.stream().map(task -> task.mutant).collect(Collectors.toList())));
    }
}
