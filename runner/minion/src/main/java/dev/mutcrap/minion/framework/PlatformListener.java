package dev.mutcrap.minion.framework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Finds the place of each node that the JUnit Platform runs, and passes on its outcome. */
final class PlatformListener implements TestExecutionListener {
    private static final String ENGINE = "[engine:";

    private final TestRules.Tool tool;
    private final Progress progress;
    private final List<String> classes;
    private final Function<String, TestPlan> discover;
    private final boolean byId;
    private final Set<TestIdentifier> dynamic = new HashSet<>();
    private final Map<TestIdentifier, Place> places = new HashMap<>();
    private Map<String, String> discoveredFrom;
    private TestPlan plan;

    PlatformListener(
            TestRules.Tool tool,
            Progress progress,
            List<String> classes,
            Function<String, TestPlan> discover,
            boolean byId) {
        this.tool = tool;
        this.progress = progress;
        this.classes = classes;
        this.discover = discover;
        this.byId = byId;
    }

    @Override
    public synchronized void testPlanExecutionStarted(TestPlan plan) {
        this.plan = plan;
    }

    @Override
    public synchronized void dynamicTestRegistered(TestIdentifier node) {
        dynamic.add(node);
    }

    @Override
    public synchronized void executionStarted(TestIdentifier node) {
        progress.start(place(node));
    }

    @Override
    public synchronized void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Place place = place(node);
        Throwable failure = result.getThrowable().orElse(null);
        if (result.getStatus() == TestExecutionResult.Status.FAILED && !isNotFound(failure)) {
            progress.failed(place, label(node), failure);
        } else if (dynamic.contains(node)) {
            progress.passedCase(() -> label(node));
        }
        // A test with cases below it, as in Spock, has an entry of its own only in Surefire's report.
        if (node.isTest()
                && (tool == TestRules.Tool.SUREFIRE || plan.getChildren(node).isEmpty())) {
            progress.ran(className(node).orElse(node.getDisplayName()), node.getLegacyReportingName());
        }
        progress.finish(place);
    }

    /** The classes passed discovery when the ids were given out, so the issue is an id. */
    private boolean isNotFound(Throwable failure) {
        return byId
                && failure != null
                && failure.getClass().getName().equals("org.junit.platform.launcher.core.DiscoveryIssueException");
    }

    private Place place(TestIdentifier node) {
        Place place = places.get(node);
        if (place == null) {
            place = plan.getParent(node)
                    .map(parent -> placeWithin(place(parent), node))
                    .orElse(Place.OUTSIDE);
            places.put(node, place);
        }
        return place;
    }

    private Place placeWithin(Place around, TestIdentifier node) {
        if (around.id != null) {
            return around;
        }
        String testClass = around.testClass == null ? selectedClass(node) : around.testClass;
        return new Place(testClass, testClass != null && hasStableId(node) ? node.getUniqueId() : null);
    }

    /** The given class that brought this node. There is none for the class around one that was given as nested. */
    private String selectedClass(TestIdentifier node) {
        String own = node.getSource()
                .filter(ClassSource.class::isInstance)
                .map(source -> ((ClassSource) source).getClassName())
                .orElse(null);
        if (own != null && classes.contains(own)) {
            return own;
        }
        if (classes.size() == 1) {
            return classes.get(0);
        }
        if (own != null && classes.stream().anyMatch(name -> name.startsWith(own + "$"))) {
            return null;
        }
        if (discoveredFrom == null) {
            discoveredFrom = new HashMap<>();
            for (String name : classes) {
                TestPlan alone = discover.apply(name);
                for (TestIdentifier engine : alone.getRoots()) {
                    alone.getDescendants(engine).forEach(it -> discoveredFrom.putIfAbsent(it.getUniqueId(), name));
                }
            }
        }
        return discoveredFrom.get(node.getUniqueId());
    }

    private boolean hasStableId(TestIdentifier node) {
        if (dynamic.contains(node)) {
            return false;
        }
        String id = node.getUniqueId();
        // Below a suite, the last engine is the one that runs the node.
        String path = id.substring(id.lastIndexOf(ENGINE) + ENGINE.length());
        TestSource source = node.getSource().orElse(null);
        switch (path.substring(0, path.indexOf(']'))) {
            case "junit-jupiter":
            case "spock":
            case "jqwik":
                return source instanceof MethodSource;
            case "cucumber":
                return node.isTest();
            case "junit-vintage":
                return source instanceof MethodSource && isPlainJUnit4(path, (MethodSource) source);
            default:
                return false;
        }
    }

    private static boolean isPlainJUnit4(String path, MethodSource method) {
        String className = method.getClassName();
        return path.equals("junit-vintage]/[runner:" + className + "]/[test:" + method.getMethodName() + "(" + className
                        + ")]")
                && JUnit4Runners.runsMethodsApart(
                        Classes.load(className, Thread.currentThread().getContextClassLoader()));
    }

    private Optional<String> className(TestIdentifier node) {
        TestSource source = node.getSource().orElse(null);
        if (source instanceof ClassSource) {
            return Optional.of(((ClassSource) source).getClassName());
        }
        return plan.getParent(node).flatMap(this::className).or(() -> Optional.ofNullable(place(node).testClass));
    }

    /** The nearest class, then the names below it. */
    private String label(TestIdentifier node) {
        List<String> names = new ArrayList<>();
        for (TestIdentifier at = node; at != null; at = plan.getParent(at).orElse(null)) {
            TestSource source = at.getSource().orElse(null);
            if (source instanceof ClassSource && at.isContainer()) {
                names.add(0, ((ClassSource) source).getClassName());
                break;
            }
            names.add(0, at.getDisplayName());
        }
        return String.join(" > ", names);
    }
}
