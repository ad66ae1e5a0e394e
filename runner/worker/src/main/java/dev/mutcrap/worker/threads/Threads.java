package dev.mutcrap.worker.threads;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Gives work a thread of its own. It mostly waits for a minion, so the common pool would hold it up. */
public final class Threads {
    private Threads() {}

    public static Executor named(String name) {
        return task -> new Thread(task, "mutcrap " + name).start();
    }

    /** A thread for each item. The result waits for all, even if one fails. */
    public static <T, R> CompletableFuture<List<R>> startEach(String name, List<T> items, Function<T, R> work) {
        List<CompletableFuture<R>> each = items.stream()
                .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), named(name)))
                .collect(Collectors.toList());
        return CompletableFuture.allOf(each.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> each.stream().map(CompletableFuture::join).collect(Collectors.toList()));
    }
}
