package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.jvm.Connection;
import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.reuse.Cache;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** The build's own tests as the profile ran them, with the means to run them again. */
public final class Forks {
    public final List<Fork> all;
    public final Probes probes;
    public final MinionLauncher launcher;

    /** Empty if nothing is reused or kept. */
    public final Optional<Cache> cache;

    /** How many test classes had to run for it. */
    public final int profiled;

    private final CompletableFuture<Optional<ForkRun>> lastRun;

    /** Whether that JVM has been given away or ended. */
    private boolean released;

    Forks(
            List<Fork> all,
            Probes probes,
            MinionLauncher launcher,
            Optional<Cache> cache,
            int profiled,
            CompletableFuture<Optional<ForkRun>> lastRun) {
        this.all = all;
        this.probes = probes;
        this.launcher = launcher;
        this.cache = cache;
        this.profiled = profiled;
        this.lastRun = lastRun;
    }

    /** The last JVM of the profile goes on while PIT finds the mutants. Only after this is {@link TestTrace#runsCodeOnce} known, and the cache ready. */
    public void awaitProfile() {
        lastRun.join();
    }

    /** Gives away the last JVM of the profile, with what it has run, if it can run mutants. It is warm, which saves seconds. */
    public void handOver(BiConsumer<Connection, Fork> taker) {
        released = true;
        lastRun.join().ifPresent(last -> last.convert(launcher).ifPresent(minion -> taker.accept(minion, last.fork)));
    }

    /** Ends that JVM, unless it was given away. */
    public void end() {
        if (!released) {
            released = true;
            lastRun.join().ifPresent(ForkRun::end);
        }
    }
}
