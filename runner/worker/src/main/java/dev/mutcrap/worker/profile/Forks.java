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

    private final CompletableFuture<List<ForkRun>> lastRuns;

    /** Whether those JVMs have been given away or ended. */
    private boolean released;

    Forks(
            List<Fork> all,
            Probes probes,
            MinionLauncher launcher,
            Optional<Cache> cache,
            int profiled,
            CompletableFuture<List<ForkRun>> lastRuns) {
        this.all = all;
        this.probes = probes;
        this.launcher = launcher;
        this.cache = cache;
        this.profiled = profiled;
        this.lastRuns = lastRuns;
    }

    /** The last JVMs of the profile go on while PIT finds the mutants. Only after this is {@link TestTrace#runsCodeOnce} known, and the cache ready. */
    public void awaitProfile() {
        lastRuns.join();
    }

    /** Gives away the last JVMs of the profile, one for each thread at most, with what each has run. They are warm, which saves seconds. */
    public void handOver(BiConsumer<Connection, Fork> taker) {
        released = true;
        lastRuns.join().forEach(last -> taker.accept(last.connection(), last.fork));
    }

    /** Ends those JVMs, unless they were given away. */
    public void end() {
        if (!released) {
            released = true;
            lastRuns.join().forEach(ForkRun::end);
        }
    }
}
