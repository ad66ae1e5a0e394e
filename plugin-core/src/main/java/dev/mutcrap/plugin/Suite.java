package dev.mutcrap.plugin;

import dev.mutcrap.minion.framework.TestRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One of the build's test runs: a Surefire execution with one provider, or a Gradle test task. */
public final class Suite {
    /** The execution's id, or the task's name. */
    public String name = "";

    /** Why the build does not run it, as in "Surefire's skip is set"; null if it does. PIT's targetTests overrules that. */
    public String skipped;

    /** The binary names of the classes that the build hands to the framework, in its order. Not all need hold tests. */
    public final List<String> classes = new ArrayList<>();

    public final TestRules rules = new TestRules();

    /** In the build's order, with the launcher and engines that its runner brings, and without the module path. */
    public final List<String> classpath = new ArrayList<>();

    /** {@code --module-path} and its like, one argument an item. None if the tests run on the class path. */
    public final List<String> moduleArgs = new ArrayList<>();

    /** One argument an item, unquoted, with {@code -ea} if assertions are on. A JaCoCo agent is dropped. */
    public final List<String> jvmArgs = new ArrayList<>();

    /** Those that are set once the JVM has started, as Surefire does. Gradle's are among the {@link #jvmArgs}. */
    public final Map<String, String> systemProperties = new TreeMap<>();

    /** Added to the worker's own environment. */
    public final Map<String, String> environment = new TreeMap<>();

    /** The variables of the worker's environment that the tests must not see. */
    public final List<String> hiddenEnvironment = new ArrayList<>();

    /** The values that the build declares its tests to depend on, by name. No result is reused under others. */
    public final Map<String, String> inputs = new TreeMap<>();

    public String workingDirectory = "";

    /** The {@code java} program; null for the worker's own. */
    public String java;

    /** How many test classes share a JVM; 0 for all. */
    public int forkEvery;

    /** How often the build tries a failed test again. */
    public int reruns;
}
