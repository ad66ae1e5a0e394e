package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.reuse.Cache;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The build's own tests as the profile ran them, with the means to run them again. */
public final class Forks {
    public final List<Fork> all;
    public final Probes probes;
    public final MinionLauncher launcher;

    /** Empty if nothing is reused or kept. */
    public final Optional<Cache> cache;

    /** How many test classes had to run for it. */
    public final int profiled;

    private final CompletableFuture<Void> lastRun;

    Forks(
            List<Fork> all,
            Probes probes,
            MinionLauncher launcher,
            Optional<Cache> cache,
            int profiled,
            CompletableFuture<Void> lastRun) {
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
}
