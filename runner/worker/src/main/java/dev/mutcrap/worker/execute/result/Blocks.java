package dev.mutcrap.worker.execute.result;

import dev.mutcrap.worker.threads.Threads;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** The blocks of a run that is under way on other threads. */
public final class Blocks {
    /** How many mutants the run has, with those that will get no result. */
    public final int mutants;

    /** An empty item is the end. */
    private final BlockingQueue<Optional<Block>> queue = new LinkedBlockingQueue<>();

    private final CompletableFuture<Void> run;

    /** Starts {@code producer}, which hands each block to its argument, from any thread. */
    public Blocks(int mutants, Consumer<Consumer<Block>> producer) {
        this.mutants = mutants;
        run = CompletableFuture.runAsync(
                        () -> producer.accept(block -> queue.add(Optional.of(block))), Threads.named("execute"))
                .whenComplete((done, failure) -> queue.add(Optional.empty()));
    }

    /** Takes each block as it comes, until the run ends. Throws if the run did. */
    public void forEach(Consumer<Block> action) {
        try {
            for (Optional<Block> block = queue.take(); block.isPresent(); block = queue.take()) {
                action.accept(block.get());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The run was interrupted", e);
        }
        run.join();
    }
}
