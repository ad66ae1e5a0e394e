package dev.mutcrap.minion.framework;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Result;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.Filterable;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs JUnit 4's runners, one class after another. They run JUnit 3's tests too. */
final class JUnit4Framework implements Framework {
    private final TestRules rules;
    private final ClassLoader tests;
    private final List<String> allClasses;
    private JUnit4Selection selection;

    JUnit4Framework(TestRules rules, ClassLoader tests, List<String> allClasses) {
        this.rules = rules;
        this.tests = tests;
        this.allClasses = allClasses;
    }

    @Override
    public void runClasses(List<String> classes, Reporter reporter) {
        launch(classes == null ? allClasses : classes, null, reporter);
    }

    @Override
    public void runTests(List<String> classes, List<String> ids, Reporter reporter) {
        List<String> concerned = classes.stream()
                .filter(name -> ids.stream().anyMatch(id -> id.endsWith("(" + name + ")")))
                .collect(Collectors.toList());
        launch(concerned, new HashSet<>(ids), reporter);
    }

    private void launch(List<String> classes, Set<String> ids, Reporter reporter) {
        Progress progress = new Progress(reporter);
        Listener listener = new Listener(progress);
        RunNotifier notifier = new RunNotifier();
        Result result = new Result();
        notifier.addListener(result.createListener());
        notifier.addListener(listener);
        try {
            for (String name : rules.listeners) {
                notifier.addListener(
                        (RunListener) Classes.load(name, tests).getConstructor().newInstance());
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            progress.failed(Place.OUTSIDE, "JUnit's listeners", failure);
            return;
        }
        Description all = Description.createSuiteDescription("classes");
        classes.forEach(name -> all.addChild(Description.createSuiteDescription(name)));
        notifier.fireTestRunStarted(all);
        for (String name : new LinkedHashSet<>(classes)) {
            Place place = new Place(name, null);
            try {
                if (ids != null || isTestClass(name)) {
                    progress.moveTo(place);
                    Class<?> type = Classes.load(name, tests);
                    listener.begin(type);
                    run(type, ids, notifier);
                }
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
                progress.failed(place, name, failure);
            }
        }
        listener.begin(null);
        progress.moveTo(Place.OUTSIDE);
        notifier.fireTestRunFinished(result);
    }

    private boolean isTestClass(String name) {
        if (selection == null) {
            selection = new JUnit4Selection(rules, tests);
        }
        return selection.mayInclude(name) && selection.isTestClass(Classes.load(name, tests));
    }

    private void run(Class<?> type, Set<String> ids, RunNotifier notifier) {
        Runner runner = Request.aClass(type).getRunner();
        List<Predicate<Description>> filters;
        if (ids == null) {
            filters = selection.filters(type, runner.getDescription());
            if (rules.excludedRunners.contains(runner.getClass().getName())
                    || !selection.starts(runner.getDescription(), filters)) {
                return;
            }
        } else {
            // What has an id has passed the build's filters.
            filters = List.of(test -> ids.contains(test.getDisplayName()));
        }
        try {
            if (!filters.isEmpty() && runner instanceof Filterable) {
                ((Filterable) runner).filter(new AllOf(filters));
            }
        } catch (NoTestsRemainException none) {
            return;
        }
        runner.run(notifier);
    }

    @Override
    public void close() {}

    /** One filter, since JUnit 4.8 keeps only the last. */
    private static final class AllOf extends Filter {
        private final List<Predicate<Description>> filters;

        AllOf(List<Predicate<Description>> filters) {
            this.filters = filters;
        }

        @Override
        public boolean shouldRun(Description test) {
            return filters.stream().allMatch(filter -> filter.test(test));
        }

        @Override
        public String describe() {
            return "the build's tests";
        }
    }

    private static final class Listener extends RunListener {
        private final Progress progress;
        private volatile String testClass;
        private volatile Set<String> ids = Set.of();

        Listener(Progress progress) {
            this.progress = progress;
        }

        void begin(Class<?> type) {
            testClass = type == null ? null : type.getName();
            ids = type == null || !JUnit4Runners.runsMethodsApart(type)
                    ? Set.of()
                    : Stream.of(type.getMethods())
                            .filter(method -> method.getParameterCount() == 0)
                            .map(Method::getName)
                            .map(name -> name + "(" + testClass + ")")
                            .collect(Collectors.toSet());
        }

        private Place place(Description test) {
            return new Place(testClass, ids.contains(test.getDisplayName()) ? test.getDisplayName() : null);
        }

        @Override
        public void testStarted(Description test) {
            progress.start(place(test));
        }

        @Override
        public void testFailure(Failure failure) {
            Description test = failure.getDescription();
            String method = test.getMethodName();
            progress.failed(
                    place(test), test.getClassName() + (method == null ? "" : " > " + method), failure.getException());
        }

        @Override
        public void testFinished(Description test) {
            String method = test.getMethodName();
            progress.ran(test.getClassName(), method == null ? test.getDisplayName() : method);
            progress.finish(place(test));
        }
    }
}
