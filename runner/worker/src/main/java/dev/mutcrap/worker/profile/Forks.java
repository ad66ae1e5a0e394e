package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.plugin.Worker;
import dev.mutcrap.worker.jvm.MinionLauncher;
import dev.mutcrap.worker.jvm.MinionProcess;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.pit.Breakage;
import dev.mutcrap.worker.pit.BrokenRunException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** The build's own tests as the profile ran them, with the means to run them again. */
public final class Forks {
    public final List<Fork> all;
    public final Probes probes;
    public final MinionLauncher launcher;

    Forks(List<Fork> all, Probes probes, MinionLauncher launcher) {
        this.all = all;
        this.probes = probes;
        this.launcher = launcher;
    }

    /** Runs a fork's classes in a new JVM, and tells it what they do. */
    static Fork run(Fork fork, MinionLauncher launcher, MinionLauncher.Form form) throws BrokenRunException {
        long start = System.nanoTime();
        AtomicReference<TestId> current = new AtomicReference<>();
        try {
            MinionProcess minion = launcher.start(fork.suite, form);
            try {
                if (form == MinionLauncher.Form.PROBES) {
                    minion.watchFiles();
                }
                Trial trial = new Trial();
                trial.classes = fork.classes;
                minion.profile(trial, current::set, fork::add);
            } finally {
                minion.end();
            }
        } catch (IOException e) {
            throw new BrokenRunException(whyEnded(current.get(), e) + " " + Worker.tail(launcher.testLog()), e);
        }
        fork.millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        return fork;
    }

    private static String whyEnded(TestId current, IOException cause) {
        if (current == null) {
            return "The tests' JVM could not be started" + (cause.getMessage() == null ? "" : ": " + cause.getMessage())
                    + ".\nCheck the tests' JVM arguments, and that they run on Java 11 or later.";
        }
        String place = current.equals(TestId.OUTSIDE_CLASSES) ? "" : " in " + Breakage.readable(current.toString());
        return "The tests' JVM ended" + place + " without any mutant, so nothing can be measured."
                + "\nLook for a call of System.exit, a crash or a lack of memory.";
    }
}
