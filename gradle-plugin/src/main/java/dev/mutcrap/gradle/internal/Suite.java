package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Job;
import java.io.File;
import java.util.ArrayList;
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
final class Suite {
    final Test task;
    final List<SourceSet> sourceSets;
    final FileCollection classes;
    final FileCollection classpath;
    private final FileTree candidates;

    private Suite(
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

    static Suite of(Test task, SourceSetContainer all) {
        FileCollection none = task.getProject().files();
        FileCollection classes = task.getTestClassesDirs() == null ? none : task.getTestClassesDirs();
        Set<File> folders = classes.getFiles();
        List<SourceSet> sets = all.stream()
                .filter(set ->
                        !Collections.disjoint(set.getOutput().getClassesDirs().getFiles(), folders))
                .collect(Collectors.toList());
        return new Suite(
                task,
                sets.isEmpty() ? List.of(all.getByName(SourceSet.TEST_SOURCE_SET_NAME)) : sets,
                classes,
                task.getTestClassesDirs() == null ? none.getAsFileTree() : task.getCandidateClassFiles(),
                task.getClasspath() == null ? none : task.getClasspath());
    }

    static Suite like(Test task, SourceSet set) {
        FileCollection classes = set.getOutput().getClassesDirs();
        return new Suite(task, List.of(set), classes, classes.getAsFileTree(), set.getRuntimeClasspath());
    }

    /** PIT runs all suites in the same JVMs. Where they disagree, the first wins. */
    static void describe(List<Suite> suites, Job.Tests tests) {
        List<Groups> groups = new ArrayList<>();
        List<String> previous = List.of();
        for (int at = suites.size() - 1; at >= 0; at--) {
            Suite suite = suites.get(at);
            List<String> arguments = suite.jvmArgs();
            if (!arguments.equals(previous)) {
                tests.jvmArgs.addAll(arguments);
            }
            previous = arguments;
            suite.addEnvironment(tests.environment);
            tests.workingDirectory = suite.task.getWorkingDir().getPath();
            groups.add(suite.groups());
        }
        suites.stream()
                .flatMap(suite -> Layouts.paths(suite.classes.getFiles()).stream())
                .distinct()
                .forEach(tests.classes::add);
        Groups.union(groups).addTo(tests);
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

    private Groups groups() {
        TestFrameworkOptions options = task.getOptions();
        if (options instanceof JUnitPlatformOptions) {
            JUnitPlatformOptions platform = (JUnitPlatformOptions) options;
            return new Groups(platform.getIncludeTags(), platform.getExcludeTags(), true);
        }
        if (options instanceof TestNGOptions) {
            TestNGOptions testng = (TestNGOptions) options;
            return new Groups(testng.getIncludeGroups(), testng.getExcludeGroups(), false);
        }
        JUnitOptions junit = (JUnitOptions) options;
        return new Groups(junit.getIncludeCategories(), junit.getExcludeCategories(), false);
    }

    ClassFilter filter() {
        return new ClassFilter(
                candidates,
                new NamePatterns(
                        task.getFilter().getIncludePatterns(), task.getFilter().getExcludePatterns()));
    }
}
