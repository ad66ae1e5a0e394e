package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gradle.api.tasks.testing.Test;
import org.gradle.process.CommandLineArgumentProvider;

/** Reads how a test task starts its JVMs. */
final class TaskJvm {
    private static final String SCRATCH = "-Dorg.gradle.internal.worker.tmpdir=";

    /** Gradle hands these macOS variables to no JVM. They differ from one start to the next, and so are no input. */
    private static final Pattern NEVER_INHERITED = Pattern.compile("(APP_NAME|JAVA_MAIN_CLASS)_\\d+|I?TERM_SESSION_ID");

    private TaskJvm() {}

    static void describe(Test task, Suite suite) {
        suite.jvmArgs.addAll(arguments(task));
        // Gradle's TestKit works in this folder.
        suite.jvmArgs.add(
                SCRATCH + new File(Layouts.buildFolder(task.getProject()), "tmp/" + task.getName() + "/work"));
        suite.systemProperties.put("org.gradle.test.worker", "1");
        // Asking the task fixes its environment in the configuration cache. If it also runs, that entry must therefore
        // depend on all variables, which System.getenv() brings about. So must one that says which of them to hide.
        Map<String, String> inherited = new ProcessBuilder().environment();
        boolean alsoRuns = task.getProject().getGradle().getTaskGraph().hasTask(task);
        boolean hides = !hidden(task, inherited).isEmpty();
        describeEnvironment(task, alsoRuns || hides ? System.getenv() : inherited, suite);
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

    /** Without JaCoCo's, whose agent would record the mutants' runs as coverage. */
    static List<CommandLineArgumentProvider> argumentProviders(Test task) {
        return task.getJvmArgumentProviders().stream()
                .filter(provider -> !provider.getClass().getName().startsWith("org.gradle.testing.jacoco."))
                .collect(Collectors.toList());
    }

    /** Only what the build has changed, so that the rest of the environment is no input of the analysis. */
    private static void describeEnvironment(Test task, Map<String, String> inherited, Suite suite) {
        task.getEnvironment().forEach((name, value) -> {
            if (!String.valueOf(value).equals(inherited.get(name))) {
                suite.environment.put(name, String.valueOf(value));
            }
        });
        suite.hiddenEnvironment.addAll(hidden(task, inherited));
    }

    private static Set<String> hidden(Test task, Map<String, String> inherited) {
        return inherited.keySet().stream()
                .filter(name -> !task.getEnvironment().containsKey(name))
                .filter(NEVER_INHERITED.asMatchPredicate().negate())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
