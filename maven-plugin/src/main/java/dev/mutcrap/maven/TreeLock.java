package dev.mutcrap.maven;

import dev.mutcrap.plugin.BuildLock;
import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.MutcrapException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.maven.execution.MavenSession;

/** This build's lock on the top project. All modules and goals share it, and it ends with the last pending verdict. */
final class TreeLock {
    private final BuildLock lock;
    private final Set<String> pending;

    /** Make it before adding a {@link SessionEnd} action that needs it: those run in reverse order. */
    @SuppressWarnings("unchecked") // SessionState holds raw types.
    TreeLock(MavenSession session, Console console) {
        this.lock = new BuildLock(
                new Reactor(session).lockFile(),
                console,
                SessionState.get(session, "lock", AtomicReference.class, new AtomicReference<>()));
        this.pending = SessionState.get(session, "lock/pending", Set.class, new HashSet<>());
        if (SessionState.isFirst(session, "lock/made")) {
            // Maven's JVM can outlive the build, as in mvnd.
            SessionEnd.add(session, lock::close);
        }
    }

    /** Waits for this build's turn. A build that skips mutcrap does not wait, and gets false if it would have to. */
    boolean hold(boolean skipping) throws MutcrapException {
        if (skipping) {
            return lock.tryHold();
        }
        lock.hold();
        return true;
    }

    /** From now on, no other verdict's end gives the lock up. */
    void keepFor(String verdict) {
        synchronized (pending) {
            pending.add(verdict);
        }
    }

    /** What follows the last verdict, such as packaging or a server, holds no other build up. */
    void release(String verdict) {
        synchronized (pending) {
            pending.remove(verdict);
            if (pending.isEmpty()) {
                lock.close();
            }
        }
    }
}
