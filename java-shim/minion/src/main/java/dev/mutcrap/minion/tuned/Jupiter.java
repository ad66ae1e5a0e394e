package dev.mutcrap.minion.tuned;

import java.util.function.Consumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs JUnit Jupiter's tests by their ids through one launcher, and reads their outcomes as PIT's adapter does. */
final class Jupiter {
    private final Launcher launcher;

    Jupiter() {
        System.setProperty("junit.jupiter.execution.parallel.enabled", "false");
        launcher = launcher();
    }

    private static Launcher launcher() {
        try {
            // The session lasts as long as the JVM.
            return LauncherFactory.openSession().getLauncher();
        } catch (NoSuchMethodError beforeJUnit58) {
            return LauncherFactory.create();
        }
    }

    Tests.Test test(String id) {
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectUniqueId(id))
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .build();
        return failures -> {
            Listener listener = new Listener(failures);
            launcher.execute(request, listener);
            return listener.started;
        };
    }

    private static final class Listener implements TestExecutionListener {
        private final Consumer<Throwable> failures;
        private volatile boolean started;

        Listener(Consumer<Throwable> failures) {
            this.failures = failures;
        }

        @Override
        public void executionStarted(TestIdentifier identifier) {
            if (identifier.isTest()) {
                started = true;
            }
        }

        @Override
        public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
            if (!identifier.isTest() || result.getStatus() != TestExecutionResult.Status.ABORTED) {
                result.getThrowable().ifPresent(failures);
            }
        }
    }
}
