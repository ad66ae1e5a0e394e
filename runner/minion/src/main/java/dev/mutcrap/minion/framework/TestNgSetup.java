package dev.mutcrap.minion.framework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.testng.IAlterSuiteListener;
import org.testng.ITestNGListener;
import org.testng.TestNG;
import org.testng.annotations.Test;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlMethodSelector;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/** Sets TestNG up as the build does, but for one thread and no reports. */
final class TestNgSetup {
    private static final Set<String> PASSED_ON = Set.of(
            "configfailurepolicy",
            "dependencyinjectorfactory",
            "methodselectors",
            "objectfactory",
            "suitename",
            "testname",
            "testnames",
            "testrunfactory");

    private TestNgSetup() {}

    @SuppressWarnings("deprecation") // Surefire calls the same method, and no other takes the options by name.
    static TestNG configured(TestRules rules) {
        Map<String, Object> options = new HashMap<>();
        rules.parameters.forEach((name, value) -> {
            if (PASSED_ON.contains(name)) {
                options.put("-" + name, value);
            } else if (name.equals("skipfailedinvocationcounts")) {
                options.put("-" + name, Boolean.valueOf(value));
            }
        });
        options.put("-groups", joined(rules.includedGroups));
        options.put("-excludegroups", joined(rules.excludedGroups));
        options.put("-listener", joined(rules.listeners));
        options.put("-usedefaultlisteners", "false");
        TestNG testNg = new TestNG();
        testNg.configure(options);
        testNg.setVerbose(0);
        // Only a listener of the project's would write there.
        testNg.setOutputDirectory(Path.of(
                        System.getProperty("java.io.tmpdir"),
                        "mutcrap-testng-" + ProcessHandle.current().pid())
                .toString());
        testNg.addListener((ITestNGListener) new OneThread());
        return testNg;
    }

    private static String joined(List<String> names) {
        return names.isEmpty() ? null : String.join(",", names);
    }

    /** @param select whether {@link TestNgSelector} has a rule */
    static void giveClasses(TestNG testNg, TestRules rules, List<Class<?>> classes, boolean select) {
        if (rules.tool == TestRules.Tool.GRADLE) {
            testNg.setPreserveOrder(Boolean.parseBoolean(rules.parameters.get("preserve-order")));
            testNg.setGroupByInstances(Boolean.parseBoolean(rules.parameters.get("group-by-instances")));
            testNg.setTestClasses(classes.toArray(new Class<?>[0]));
            return;
        }
        Map<String, XmlSuite> suites = new LinkedHashMap<>();
        Map<List<String>, XmlTest> tests = new HashMap<>();
        for (Class<?> type : classes) {
            XmlSuite suite = suites.computeIfAbsent(name(type, Test::suiteName, "Surefire suite"), name -> {
                XmlSuite made = new XmlSuite();
                made.setName(name);
                return made;
            });
            String name = name(type, Test::testName, "Surefire test");
            List<XmlClass> members = tests.computeIfAbsent(
                            List.of(suite.getName(), name), key -> test(suite, name, select))
                    .getXmlClasses();
            XmlClass member = new XmlClass(type);
            member.setIndex(members.size());
            members.add(member);
        }
        testNg.setXmlSuites(new ArrayList<>(suites.values()));
    }

    private static String name(Class<?> type, Function<Test, String> attribute, String otherwise) {
        return Classes.lineage(type)
                .map(it -> it.getAnnotation(Test.class))
                .filter(Objects::nonNull)
                .findFirst()
                .map(attribute)
                .filter(name -> !name.isBlank())
                .orElse(otherwise);
    }

    private static XmlTest test(XmlSuite suite, String name, boolean select) {
        XmlTest test = new XmlTest(suite);
        test.setName(name);
        test.setXmlClasses(new ArrayList<>());
        if (select) {
            XmlMethodSelector selector = new XmlMethodSelector();
            selector.setName(TestNgSelector.class.getName());
            // After TestNG's own, so that it has the last word.
            selector.setPriority(10_000);
            test.getMethodSelectors().add(selector);
        }
        return test;
    }

    private static final class OneThread implements IAlterSuiteListener {
        @Override
        public void alter(List<XmlSuite> suites) {
            for (XmlSuite suite : suites) {
                suite.setParallel(XmlSuite.ParallelMode.NONE);
                suite.setDataProviderThreadCount(1);
                suite.getTests().forEach(test -> test.setParallel(XmlSuite.ParallelMode.NONE));
                alter(suite.getChildSuites());
            }
        }
    }
}
