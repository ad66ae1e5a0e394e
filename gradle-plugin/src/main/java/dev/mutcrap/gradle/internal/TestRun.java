package dev.mutcrap.gradle.internal;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.TestFrameworkOptions;
import org.gradle.api.tasks.testing.junit.JUnitOptions;
import org.gradle.api.tasks.testing.junitplatform.JUnitPlatformOptions;
import org.gradle.api.tasks.testing.testng.TestNGOptions;
import org.gradle.process.CommandLineArgumentProvider;

/** Some tests, and how a test task would run them. */
final class TestRun {
    final Test task;
    final List<SourceSet> sourceSets;
    final FileCollection classes;
    final FileCollection classpath;
    final FileTree candidates;

    private TestRun(
            Test task,
            List<SourceSet> sourceSets,
            FileCollection classes,
            FileTree candidates,
            FileCollection classpath) {
        this.task = task;
        this.sourceSets = sourceSets;
        this.classes = classes;
        this.candidates = candidates;
        this.classpath = classpath;
    }

    static TestRun of(Test task, SourceSetContainer all) {
        FileCollection none = task.getProject().files();
        FileCollection classes = task.getTestClassesDirs() == null ? none : task.getTestClassesDirs();
        Set<File> folders = classes.getFiles();
        List<SourceSet> sets = all.stream()
                .filter(set ->
                        !Collections.disjoint(set.getOutput().getClassesDirs().getFiles(), folders))
                .collect(Collectors.toList());
        return new TestRun(
                task,
                sets.isEmpty() ? List.of(all.getByName(SourceSet.TEST_SOURCE_SET_NAME)) : sets,
                classes,
                task.getTestClassesDirs() == null ? none.getAsFileTree() : task.getCandidateClassFiles(),
                task.getClasspath() == null ? none : task.getClasspath());
    }

    static TestRun like(Test task, SourceSet set) {
        FileCollection classes = set.getOutput().getClassesDirs();
        return new TestRun(task, List.of(set), classes, classes.getAsFileTree(), set.getRuntimeClasspath());
    }

    Suite describe() {
        Suite suite = new Suite();
        suite.name = task.getName();
        suite.skipped = task.getEnabled() ? null : "the task is disabled";
        suite.jvmArgs.addAll(jvmArgs());
        addEnvironment(suite.environment);
        suite.workingDirectory = task.getWorkingDir().getPath();
        suite.forkEvery = (int) task.getForkEvery();
        describe(suite.rules);
        return suite;
    }

    /** Without those of argument providers, which may depend on tasks that have not run yet. */
    private List<String> jvmArgs() {
        List<CommandLineArgumentProvider> providers = task.getJvmArgumentProviders();
        List<CommandLineArgumentProvider> saved = List.copyOf(providers);
        providers.clear();
        try {
            // Only this getter has all system properties, the locale among them.
            return task.getAllJvmArgs().stream()
                    .filter(argument -> !argument.startsWith("-agentlib:jdwp"))
                    .collect(Collectors.toList());
        } finally {
            providers.addAll(saved);
        }
    }

    /** Without JaCoCo's, whose agent would record the mutants' runs as coverage. */
    List<CommandLineArgumentProvider> argumentProviders() {
        return task.getJvmArgumentProviders().stream()
                .filter(provider -> !provider.getClass().getName().startsWith("org.gradle.testing.jacoco."))
                .collect(Collectors.toList());
    }

    /** Adds only what the build has set, so that the rest of the environment is no input of the analysis. */
    private void addEnvironment(Map<String, String> environment) {
        // Asking the task fixes its environment in the configuration cache. If it also runs, that entry must therefore
        // depend on all variables, which System.getenv() brings about.
        boolean alsoRuns = task.getProject().getGradle().getTaskGraph().hasTask(task);
        Map<String, String> inherited = alsoRuns ? System.getenv() : new ProcessBuilder().environment();
        task.getEnvironment().forEach((name, value) -> {
            if (!String.valueOf(value).equals(inherited.get(name))) {
                environment.put(name, String.valueOf(value));
            }
        });
    }

    private void describe(TestRules rules) {
        rules.tool = TestRules.Tool.GRADLE;
        rules.includedNames.addAll(task.getFilter().getIncludePatterns());
        rules.excludedNames.addAll(task.getFilter().getExcludePatterns());
        TestFrameworkOptions options = task.getOptions();
        if (options instanceof JUnitPlatformOptions) {
            rules.launcher = TestRules.Launcher.PLATFORM;
            rules.includedGroups.addAll(((JUnitPlatformOptions) options).getIncludeTags());
            rules.excludedGroups.addAll(((JUnitPlatformOptions) options).getExcludeTags());
        } else if (options instanceof TestNGOptions) {
            rules.launcher = TestRules.Launcher.TESTNG;
            rules.includedGroups.addAll(((TestNGOptions) options).getIncludeGroups());
            rules.excludedGroups.addAll(((TestNGOptions) options).getExcludeGroups());
        } else {
            rules.launcher = TestRules.Launcher.JUNIT4;
            rules.includedGroups.addAll(((JUnitOptions) options).getIncludeCategories());
            rules.excludedGroups.addAll(((JUnitOptions) options).getExcludeCategories());
        }
    }
}
