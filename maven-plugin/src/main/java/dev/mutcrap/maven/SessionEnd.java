package dev.mutcrap.maven;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;

/** Acts when the build ends. Maven's own hook for that is open only to plugins that the pom declares as extensions. */
final class SessionEnd {
    private SessionEnd() {}

    /** Runs {@code action} after the last module, before the actions added earlier, and before Maven prints its result. */
    static void add(MavenSession session, Runnable action) {
        MavenExecutionRequest request = session.getRequest();
        synchronized (request) {
            ExecutionListener next = request.getExecutionListener();
            InvocationHandler handler = (proxy, method, arguments) -> {
                if (!method.getName().equals("sessionEnded")) {
                    return forward(next, method, arguments);
                }
                try {
                    action.run();
                } finally {
                    // An earlier action may have a lock to give up.
                    forward(next, method, arguments);
                }
                return null;
            };
            request.setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
                    SessionEnd.class.getClassLoader(), new Class<?>[] {ExecutionListener.class}, handler));
        }
    }

    private static Object forward(ExecutionListener next, Method method, Object[] arguments) throws Throwable {
        try {
            return next == null ? null : method.invoke(next, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
