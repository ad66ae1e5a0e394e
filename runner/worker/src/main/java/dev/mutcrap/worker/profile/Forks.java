package dev.mutcrap.worker.profile;

import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.Probes;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The build's own tests as the profile ran them, with the means to run them again. */
public final class Forks {
    public final List<Fork> all;
    public final Probes probes;
    public final MinionLauncher launcher;

    private final CompletableFuture<Void> lastRun;

    Forks(List<Fork> all, Probes probes, MinionLauncher launcher, CompletableFuture<Void> lastRun) {
        this.all = all;
        this.probes = probes;
        this.launcher = launcher;
        this.lastRun = lastRun;
    }

    /** The last JVM of the profile goes on while PIT finds the mutants. Only after this is {@link TestTrace#runsCodeOnce} known. */
    public void awaitProfile() {
        lastRun.join();
    }
}
