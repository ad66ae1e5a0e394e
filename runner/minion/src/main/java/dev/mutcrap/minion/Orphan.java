package dev.mutcrap.minion;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Ends a minion whose worker was killed, even in the middle of an endless loop. */
public final class Orphan {
    /** The system property that holds the worker's process id. */
    public static final String WORKER = "mutcrap.worker";

    private static final long POLL_NANOS = 500_000_000;
    private static final AtomicBoolean watching = new AtomicBoolean();

    private Orphan() {}

    public static void watch() {
        Long pid = Long.getLong(WORKER);
        if (pid == null || watching.getAndSet(true)) {
            return;
        }
        Runnable watch = () -> {
            Optional<ProcessHandle> parent = ProcessHandle.current().parent();
            Optional<ProcessHandle> worker = ProcessHandle.of(pid);
            while (hasWorker(worker, parent)) {
                // A test may interrupt all threads, after which this one would not wait.
                Thread.interrupted();
                LockSupport.parkNanos(POLL_NANOS);
            }
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Runtime.getRuntime().halt(1);
        };
        Thread thread = new Thread(watch, "mutcrap orphan watch");
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * A killed worker stays alive as a zombie until it is reaped, but its children pass to another parent at once. And a
     * java program that is a wrapper may hide the worker, for example in a container.
     */
    private static boolean hasWorker(Optional<ProcessHandle> worker, Optional<ProcessHandle> parent) {
        try {
            return worker.map(ProcessHandle::isAlive).orElse(true)
                    && ProcessHandle.current().parent().equals(parent);
        } catch (OutOfMemoryError | SecurityException byATest) {
            return true;
        }
    }
}
