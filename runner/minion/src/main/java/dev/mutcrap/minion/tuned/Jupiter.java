package dev.mutcrap.minion.tuned;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.pitest.testapi.TestGroupConfig;

/** Runs JUnit Jupiter's tests by their ids through one launcher, and reads their outcomes as PIT's adapter does. */
final class Jupiter {
    private final Launcher launcher;
    private final List<Filter<?>> filters = new ArrayList<>();
    private final Map<String, DiscoverySelector> selectors = new HashMap<>();
    private final Map<String, LauncherDiscoveryRequest> requests = new HashMap<>();

    Jupiter(TestGroupConfig groups) {
        filters.add(EngineFilter.includeEngines("junit-jupiter"));
        // The tags matter when a whole class is selected.
        addTags(groups.getIncludedGroups(), TagFilter::includeTags);
        addTags(groups.getExcludedGroups(), TagFilter::excludeTags);
        System.setProperty("junit.jupiter.execution.parallel.enabled", "false");
        launcher = launcher();
    }

    private void addTags(List<String> given, Function<List<String>, Filter<?>> filter) {
        List<String> expressions = given.stream().filter(it -> !it.isEmpty()).collect(Collectors.toList());
        if (!expressions.isEmpty()) {
            filters.add(filter.apply(expressions));
        }
    }

    private static Launcher launcher() {
        try {
            // The session lasts as long as the JVM.
            return LauncherFactory.openSession().getLauncher();
        } catch (NoSuchMethodError beforeJUnit58) {
            return LauncherFactory.create();
        }
    }

    Tests.Test test(List<String> ids) {
        // Building a request searches the class path for configuration files, so that of a single test is kept.
        LauncherDiscoveryRequest request =
                ids.size() == 1 ? requests.computeIfAbsent(ids.get(0), id -> request(ids)) : request(ids);
        return failures -> {
            Listener listener = new Listener(failures);
            launcher.execute(request, listener);
            return listener.started.get() >= ids.size();
        };
    }

    private LauncherDiscoveryRequest request(List<String> ids) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(ids.stream()
                        .map(id -> selectors.computeIfAbsent(id, DiscoverySelectors::selectUniqueId))
                        .collect(Collectors.toList()))
                .filters(filters.toArray(new Filter<?>[0]))
                .build();
    }

    private static final class Listener implements TestExecutionListener {
        private final BiConsumer<String, Throwable> failures;
        private final AtomicInteger started = new AtomicInteger();

        Listener(BiConsumer<String, Throwable> failures) {
            this.failures = failures;
        }

        @Override
        public void executionStarted(TestIdentifier identifier) {
            if (identifier.isTest()) {
                started.incrementAndGet();
            }
        }

        @Override
        public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
            if (!identifier.isTest() || result.getStatus() != TestExecutionResult.Status.ABORTED) {
                result.getThrowable().ifPresent(failure -> failures.accept(identifier.getUniqueId(), failure));
            }
        }
    }
}
