package dev.mutcrap.gradle.internal;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.minion.framework.TestRules.Launcher;
import java.util.Map;
import org.gradle.api.internal.tasks.testing.filter.DefaultTestFilter;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.TestFrameworkOptions;
import org.gradle.api.tasks.testing.junit.JUnitOptions;
import org.gradle.api.tasks.testing.junitplatform.JUnitPlatformOptions;
import org.gradle.api.tasks.testing.testng.TestNGOptions;
import org.gradle.util.GradleVersion;

/** Reads what a test task tells its framework. */
final class TaskRules {
    private TaskRules() {}

    static Launcher launcher(Test task) {
        TestFrameworkOptions options = task.getOptions();
        if (options instanceof JUnitPlatformOptions) {
            return Launcher.PLATFORM;
        }
        if (options instanceof TestNGOptions) {
            return Launcher.TESTNG;
        }
        return options instanceof JUnitOptions ? Launcher.JUNIT4 : Launcher.NONE;
    }

    static void describe(Test task, TestRules rules) {
        rules.tool = TestRules.Tool.GRADLE;
        rules.toolVersion = GradleVersion.current().getVersion();
        rules.scanForTestClasses = task.isScanForTestClasses() || alwaysScans(GradleVersion.current());
        rules.includedNames.addAll(task.getFilter().getIncludePatterns());
        rules.excludedNames.addAll(task.getFilter().getExcludePatterns());
        // No public API gives --tests.
        rules.commandLineNames.addAll(((DefaultTestFilter) task.getFilter()).getCommandLineIncludePatterns());
        TestFrameworkOptions options = task.getOptions();
        if (options instanceof JUnitPlatformOptions) {
            JUnitPlatformOptions platform = (JUnitPlatformOptions) options;
            rules.includedGroups.addAll(platform.getIncludeTags());
            rules.excludedGroups.addAll(platform.getExcludeTags());
            rules.includedEngines.addAll(platform.getIncludeEngines());
            rules.excludedEngines.addAll(platform.getExcludeEngines());
        } else if (options instanceof TestNGOptions) {
            describe((TestNGOptions) options, rules);
        } else if (options instanceof JUnitOptions) {
            rules.includedGroups.addAll(((JUnitOptions) options).getIncludeCategories());
            rules.excludedGroups.addAll(((JUnitOptions) options).getExcludeCategories());
        }
    }

    /** These versions have a defect that makes them ignore {@code scanForTestClasses = false}. */
    static boolean alwaysScans(GradleVersion gradle) {
        return gradle.compareTo(GradleVersion.version("9.3.1")) >= 0
                && gradle.getBaseVersion().compareTo(GradleVersion.version("9.6.0")) < 0;
    }

    private static void describe(TestNGOptions testng, TestRules rules) {
        rules.includedGroups.addAll(testng.getIncludeGroups());
        rules.excludedGroups.addAll(testng.getExcludeGroups());
        rules.listeners.addAll(testng.getListeners());
        rules.suiteFiles.addAll(Layouts.paths(testng.getSuiteXmlFiles()));
        rules.suiteXml = testng.getSuiteXmlWriter() == null
                ? null
                : testng.getSuiteXmlWriter().toString();
        // Defaults too, since Gradle's are not TestNG's.
        Map<String, String> parameters = rules.parameters;
        put(parameters, "configfailurepolicy", testng.getConfigFailurePolicy());
        put(parameters, "group-by-instances", testng.getGroupByInstances());
        put(parameters, "parallel", testng.getParallel());
        put(parameters, "preserve-order", testng.getPreserveOrder());
        put(parameters, "suitename", testng.getSuiteName());
        put(parameters, "suitethreadpoolsize", testng.getSuiteThreadPoolSize().getOrNull());
        put(parameters, "testname", testng.getTestName());
        put(parameters, "threadcount", testng.getThreadCount() > 0 ? testng.getThreadCount() : null);
        put(parameters, "usedefaultlisteners", testng.getUseDefaultListeners());
    }

    private static void put(Map<String, String> parameters, String name, Object value) {
        if (value != null) {
            parameters.put(name, value.toString());
        }
    }
}
