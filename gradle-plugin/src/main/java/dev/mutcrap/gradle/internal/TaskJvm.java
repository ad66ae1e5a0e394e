package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.tasks.testing.Test;
import org.gradle.process.CommandLineArgumentProvider;

/** Reads how a test task starts its JVMs. */
final class TaskJvm {
    private static final String SCRATCH = "-Dorg.gradle.internal.worker.tmpdir=";

    private TaskJvm() {}

    static void describe(Test task, Suite suite) {
        suite.jvmArgs.addAll(arguments(task));
        // Gradle's TestKit works in this folder.
        suite.jvmArgs.add(
                SCRATCH + new File(Layouts.buildFolder(task.getProject()), "tmp/" + task.getName() + "/work"));
        suite.systemProperties.put("org.gradle.test.worker", "1");
        new TaskEnvironment(task).describe(suite);
        suite.workingDirectory = task.getWorkingDir().getPath();
        suite.forkEvery = (int) Math.min(task.getForkEvery(), Integer.MAX_VALUE);
    }

    /** Without those of argument providers, which may depend on tasks that have not run yet. */
    private static List<String> arguments(Test task) {
        List<CommandLineArgumentProvider> providers = task.getJvmArgumentProviders();
        List<CommandLineArgumentProvider> saved = List.copyOf(providers);
        providers.clear();
        try {
            // Only this getter has all system properties, the locale among them.
            return task.getAllJvmArgs().stream()
                    .filter(argument -> !argument.startsWith("-agentlib:jdwp") && !argument.startsWith(SCRATCH))
                    .collect(Collectors.toList());
        } finally {
            providers.addAll(saved);
        }
    }

    /** Without JaCoCo's and Kover's, whose agents would record the mutants' runs as coverage. */
    static List<CommandLineArgumentProvider> argumentProviders(Test task) {
        return task.getJvmArgumentProviders().stream()
                .filter(provider -> !measuresCoverage(provider.getClass().getName()))
                .collect(Collectors.toList());
    }

    static boolean measuresCoverage(String providerClass) {
        return providerClass.startsWith("org.gradle.testing.jacoco.") || providerClass.startsWith("kotlinx.kover.");
    }
}
