package dev.mutcrap.maven;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;

/** Acts when the build ends. Maven's own hook for that is open only to plugins that the pom declares as extensions. */
final class SessionEnd {
    private SessionEnd() {}

    /** Runs {@code action} after the last module, and before Maven prints its result. */
    static void add(MavenSession session, Runnable action) {
        MavenExecutionRequest request = session.getRequest();
        synchronized (request) {
            ExecutionListener next = request.getExecutionListener();
            InvocationHandler handler = (proxy, method, arguments) -> {
                if (method.getName().equals("sessionEnded")) {
                    action.run();
                }
                try {
                    return next == null ? null : method.invoke(next, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            };
            request.setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
                    SessionEnd.class.getClassLoader(), new Class<?>[] {ExecutionListener.class}, handler));
        }
    }
}
