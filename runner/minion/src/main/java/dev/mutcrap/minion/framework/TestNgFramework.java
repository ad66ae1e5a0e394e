package dev.mutcrap.minion.framework;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestNGListener;
import org.testng.ITestNGMethod;
import org.testng.TestNG;

/** Runs TestNG. A few tests run within the whole suite's set-up, parameters and listeners. */
final class TestNgFramework implements Framework {
    private final TestRules rules;
    private final GradleNames gradleNames;
    private final TestNgClasses classes;
    private final List<String> allClasses;
    private final List<String> suiteFiles;
    private final Path scriptSuite;
    private final Predicate<ITestNGMethod> selector;

    /** Surefire has TestNG run JUnit's classes too, as far as that version of TestNG can. Null if it does not. */
    private final Framework junit;

    TestNgFramework(TestRules rules, ClassLoader tests, List<String> allClasses) {
        this.rules = rules;
        this.allClasses = allClasses;
        gradleNames = new GradleNames(rules);
        classes = new TestNgClasses(rules, tests, allClasses);
        suiteFiles = new ArrayList<>(rules.suiteFiles);
        scriptSuite = rules.suiteXml == null ? null : save(rules.suiteXml);
        if (scriptSuite != null) {
            suiteFiles.add(scriptSuite.toString());
        }
        selector = suiteFiles.isEmpty() ? TestNgSelector.ruleOf(rules) : null;
        junit = runsJUnit(rules, name -> Classes.exists(name, tests))
                ? new JUnit4Framework(new TestRules(), tests, allClasses)
                : null;
    }

    static boolean runsJUnit(TestRules rules, Predicate<String> onClassPath) {
        return rules.tool == TestRules.Tool.SUREFIRE
                && rules.suiteFiles.isEmpty()
                && Boolean.parseBoolean(rules.parameters.getOrDefault("junit", "true"))
                && onClassPath.test("org.testng.junit.JUnit4TestRunner")
                && onClassPath.test("org.junit.Test");
    }

    private static Path save(String suite) {
        try {
            return Files.writeString(Files.createTempFile("mutcrap-suite", ".xml"), suite);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void runClasses(List<String> given, Reporter reporter) {
        List<String> wanted = given == null ? allClasses : given;
        boolean all = given == null || (suiteFiles.isEmpty() && classes.areAll(given));
        launch(wanted, all ? null : test -> classes.brings(wanted, TestNgDependencies.className(test)), reporter);
        if (junit != null) {
            junit.runClasses(wanted, reporter);
        }
    }

    @Override
    public void runTests(List<String> given, List<String> ids, Reporter reporter) {
        Set<String> wanted = new HashSet<>(ids);
        if (ids.stream().anyMatch(id -> id.contains("#"))) {
            launch(given, test -> wanted.contains(TestNgDependencies.id(test)), reporter);
        }
        if (junit != null) {
            junit.runTests(given, ids, reporter);
        }
    }

    private void launch(List<String> given, Predicate<ITestNGMethod> wanted, Reporter reporter) {
        Progress progress = new Progress(reporter);
        try {
            TestNG testNg = TestNgSetup.configured(rules);
            if (suiteFiles.isEmpty()) {
                List<Class<?>> needed = classes.neededFor(given);
                if (needed.isEmpty()) {
                    return;
                }
                TestNgSetup.giveClasses(testNg, rules, needed, selector != null);
            } else {
                testNg.setTestSuites(new ArrayList<>(suiteFiles));
            }
            // Any interceptor changes how TestNG sorts, so the whole suite gets one only for a filter.
            if (wanted != null || !gradleNames.isEmpty() || !rules.includedMethods.isEmpty()) {
                IMethodInterceptor narrowing = (methods, context) -> narrow(methods, context, wanted);
                testNg.addListener((ITestNGListener) narrowing);
            }
            testNg.addListener((ITestNGListener) new TestNgListener(progress, classes));
            TestNgSelector.rule = selector;
            testNg.run();
        } catch (RuntimeException | LinkageError | AssertionError failure) {
            progress.failed(Place.OUTSIDE, "TestNG's launcher", failure);
        } finally {
            TestNgSelector.rule = null;
        }
        progress.moveTo(Place.OUTSIDE);
    }

    private List<IMethodInstance> narrow(
            List<IMethodInstance> methods, ITestContext context, Predicate<ITestNGMethod> wanted) {
        // Gradle's filter takes a suite's name too.
        boolean wholeSuite = gradleNames.matches(context.getSuite().getName(), null);
        List<ITestNGMethod> built = methods.stream()
                .map(IMethodInstance::getMethod)
                .filter(it -> wholeSuite || gradleNames.matches(TestNgDependencies.className(it), it.getMethodName()))
                .collect(Collectors.toList());
        Set<String> kept = new TestNgDependencies(built)
                .withLinked(built.stream()
                        .filter(it -> wanted == null || wanted.test(it))
                        .filter(it ->
                                rules.includedMethods.isEmpty() || rules.includedMethods.contains(it.getMethodName()))
                        .map(TestNgDependencies::id)
                        .collect(Collectors.toList()));
        return methods.stream()
                .filter(it -> kept.contains(TestNgDependencies.id(it.getMethod())))
                .collect(Collectors.toList());
    }

    @Override
    public void close() {
        try {
            if (scriptSuite != null) {
                Files.deleteIfExists(scriptSuite);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
