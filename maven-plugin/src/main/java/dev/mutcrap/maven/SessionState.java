package dev.mutcrap.maven;

import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** What the modules of one build share. Only JDK types will do: Maven may load this plugin once for each module. */
final class SessionState {
    private SessionState() {}

    /** The value stored under {@code name}, which is {@code initial} for the first to ask. */
    static <T> T get(MavenSession session, String name, Class<T> type, T initial) {
        SessionData data = session.getRepositorySession().getData();
        String key = "dev.mutcrap/" + name;
        data.set(key, null, initial);
        return type.cast(data.get(key));
    }

    /** True for the first to ask under {@code name}. */
    static boolean isFirst(MavenSession session, String name) {
        return !get(session, name, AtomicBoolean.class, new AtomicBoolean()).getAndSet(true);
    }
}
