package dev.mutcrap.minion.framework;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a build tells a test framework: which tests of the given classes to run, and with which options. */
@SuppressWarnings("serial") // Its collections are serializable.
public final class TestRules implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The options of TestNG in {@link #parameters} that are applied, or that cannot change a result. */
    public static final Set<String> TESTNG_OPTIONS = Set.of(
            "configfailurepolicy",
            "dataproviderthreadcount",
            "dependencyinjectorfactory",
            "group-by-instances",
            "junit",
            "methodselectors",
            "objectfactory",
            "parallel",
            "preserve-order",
            "reporter",
            "skipfailedinvocationcounts",
            "suitename",
            "suitethreadpoolsize",
            "surefire.testng.verbose",
            "testname",
            "testnames",
            "testrunfactory",
            "threadcount",
            "usedefaultlisteners");

    /** The launcher that the build uses. */
    public enum Launcher {
        /** The tests have no framework that the build could use. */
        NONE,
        PLATFORM,
        JUNIT4,
        TESTNG,
        /** Surefire's tests without a framework. JUnit 3's classes are left to {@link #JUNIT4}. */
        POJO
    }

    /** Whose syntax and semantics the patterns and groups have, and whose idea of a test class counts. */
    public enum Tool {
        SUREFIRE,
        GRADLE
    }

    public Launcher launcher = Launcher.NONE;
    public Tool tool = Tool.SUREFIRE;

    /** Gradle's version, since its filter has changed; empty for the newest. */
    public String toolVersion = "";

    /** Gradle's {@code scanForTestClasses}: whether JUnit 4 and TestNG get only the classes that look like tests. */
    public boolean scanForTestClasses = true;

    /** Surefire only: the jars of its {@code TestListResolver} and of {@code surefire-grouper}, which the tests never see. */
    public final List<String> toolClasspath = new ArrayList<>();

    /** Surefire's patterns, if any names a method; or Gradle's {@code includeTestsMatching}. None means all. */
    public final List<String> includedNames = new ArrayList<>();

    public final List<String> excludedNames = new ArrayList<>();

    /** Gradle's {@code --tests}, which a test must match as well. */
    public final List<String> commandLineNames = new ArrayList<>();

    /** Tag expressions, categories or groups. Surefire's are its parameter's text, split at commas. */
    public final List<String> includedGroups = new ArrayList<>();

    public final List<String> excludedGroups = new ArrayList<>();

    public final List<String> includedEngines = new ArrayList<>();
    public final List<String> excludedEngines = new ArrayList<>();

    /** The JUnit Platform's configuration parameters, or TestNG's options under Surefire's names for them. */
    public final Map<String, String> parameters = new TreeMap<>();

    /** The classes of JUnit 4's or TestNG's listeners. */
    public final List<String> listeners = new ArrayList<>();

    /** TestNG's suite files. With Surefire they replace the classes. */
    public final List<String> suiteFiles = new ArrayList<>();

    /** The text of a TestNG suite that a Gradle build script has made; null if none. */
    public String suiteXml;

    /** PIT's {@code includedTestMethods}: plain method names. None means all. The worker fills it in. */
    public final List<String> includedMethods = new ArrayList<>();

    /** PIT's {@code excludedRunners}: classes of JUnit 4 runners. The worker fills it in. */
    public final List<String> excludedRunners = new ArrayList<>();

    boolean hasGroups() {
        return !(includedGroups.isEmpty() && excludedGroups.isEmpty());
    }
}
