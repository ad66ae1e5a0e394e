package dev.mutcrap.minion.framework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the JUnit Platform's engines in one launcher session. */
final class PlatformFramework implements Framework {
    private static final Map<String, String> ONE_AT_A_TIME = Map.of(
            "junit.jupiter.execution.parallel.enabled", "false",
            "junit.vintage.execution.parallel.enabled", "false",
            "cucumber.execution.parallel.enabled", "false",
            "testng.parallel", "none");

    /**
     * These find a test by its id alone. Others are given its class and a filter: a suite that is selected by the id of
     * one of its tests may lose its configuration.
     */
    private static final Set<String> SELECT_BY_ID = Set.of("junit-jupiter", "junit-vintage", "spock");

    private final TestRules rules;
    private final ClassLoader tests;
    private final List<String> allClasses;
    private final GradleNames gradleNames;
    private final Launcher launcher;
    private final Runnable endSession;
    private final Map<String, DiscoverySelector> selectors = new HashMap<>();
    private final Map<String, LauncherDiscoveryRequest> requests = new HashMap<>();
    private List<Filter<?>> filters;

    PlatformFramework(TestRules rules, ClassLoader tests, List<String> allClasses) {
        this.rules = rules;
        this.tests = tests;
        this.allClasses = allClasses;
        gradleNames = new GradleNames(rules);
        if (Boolean.getBoolean("spock.parallel.enabled")) {
            System.setProperty("spock.parallel.enabled", "false");
        }
        LauncherSession session = openSession();
        launcher = session == null ? LauncherFactory.create() : session.getLauncher();
        endSession = session == null ? () -> {} : session::close;
    }

    private static LauncherSession openSession() {
        try {
            return LauncherFactory.openSession();
        } catch (NoSuchMethodError beforePlatform18) {
            return null;
        }
    }

    @Override
    public void runClasses(List<String> classes, Reporter reporter) {
        List<String> given = classes == null ? allClasses : classes;
        launch(given, () -> ofClasses(given).build(), false, reporter);
    }

    @Override
    public void runTests(List<String> classes, List<String> ids, Reporter reporter) {
        if (ids.size() == 1) {
            // Building a request searches the class path for configuration files, so that of a single test is kept.
            launch(classes, () -> requests.computeIfAbsent(ids.get(0), id -> ofIds(classes, ids)), true, reporter);
        } else if (!ids.isEmpty()) {
            launch(classes, () -> ofIds(classes, ids), true, reporter);
        }
    }

    private void launch(
            List<String> classes, Supplier<LauncherDiscoveryRequest> request, boolean byId, Reporter reporter) {
        Progress progress = new Progress(reporter);
        try {
            launcher.execute(request.get(), new PlatformListener(rules.tool, progress, classes, this::discover, byId));
        } catch (RuntimeException | LinkageError failure) {
            progress.failed(Place.OUTSIDE, "The JUnit Platform's launcher", failure);
        }
        progress.moveTo(Place.OUTSIDE);
    }

    private TestPlan discover(String testClass) {
        return launcher.discover(ofClasses(List.of(testClass)).build());
    }

    private LauncherDiscoveryRequestBuilder ofClasses(List<String> classes) {
        if (filters == null) {
            filters = PlatformFilters.of(rules);
        }
        return request()
                .selectors(classes.stream()
                        .filter(this::isHandedOver)
                        .map(DiscoverySelectors::selectClass)
                        .collect(Collectors.toList()))
                .filters(filters.toArray(new Filter<?>[0]));
    }

    private boolean isHandedOver(String name) {
        if (!gradleNames.mayInclude(name)) {
            return false;
        }
        if (!rules.excludedRunners.isEmpty()
                && rules.excludedRunners.contains(Classes.runner(Classes.load(name, tests)))) {
            return false;
        }
        if (rules.tool != TestRules.Tool.GRADLE || !name.contains("$")) {
            return true;
        }
        Class<?> type = Classes.load(name, tests);
        return !Classes.isInner(type)
                && !(Classes.isWithinEnclosed(type)
                        && Classes.exists("org.junit.vintage.engine.VintageTestEngine", tests));
    }

    private LauncherDiscoveryRequest ofIds(List<String> classes, List<String> ids) {
        Set<String> engines = ids.stream()
                .map(id -> id.substring("[engine:".length(), id.indexOf(']')))
                .collect(Collectors.toSet());
        LauncherDiscoveryRequestBuilder request;
        if (SELECT_BY_ID.containsAll(engines)) {
            // What has an id has passed the filters.
            request = request()
                    .selectors(ids.stream()
                            .map(id -> selectors.computeIfAbsent(id, DiscoverySelectors::selectUniqueId))
                            .collect(Collectors.toList()))
                    // The default listener takes an id that it cannot find for a failure.
                    .configurationParameter("junit.platform.discovery.listener.default", "logging");
        } else {
            Set<String> wanted = new HashSet<>(ids);
            request = ofClasses(classes)
                    .filters(PlatformFilters.keeping(
                            test -> wanted.contains(test.getUniqueId().toString())));
        }
        return request.filters(EngineFilter.includeEngines(new ArrayList<>(engines)))
                .build();
    }

    private LauncherDiscoveryRequestBuilder request() {
        return LauncherDiscoveryRequestBuilder.request()
                .configurationParameters(rules.parameters)
                .configurationParameters(ONE_AT_A_TIME);
    }

    @Override
    public void close() {
        endSession.run();
    }
}
