package dev.mutcrap.worker.pit;

import dev.mutcrap.minion.FailFast;
import dev.mutcrap.minion.Orphan;
import dev.mutcrap.minion.stock.Journal;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.RefusedException;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;

/** The class path and arguments of PIT's own minions, and the arguments that every JVM that runs tests shares with them. */
public final class TestJvm {
    /** Among the {@link #tuning}: no optimising compiler. */
    public static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

    /** By the jar's own name, since a folder above it may be called anything. */
    private static final Pattern COVERAGE_AGENT =
            Pattern.compile("-javaagent:[^=]*(jacoco|kover-jvm-agent|intellij-coverage-agent)[^=/\\\\]*(=.*)?");

    private TestJvm() {}

    static void configure(
            ReportOptions pit, Job job, PluginServices plugins, Path journals, boolean tuned, boolean allTests) {
        // A sibling's classes must come before its jar, or PIT would mutate classes that the tests never load.
        Set<String> classpath = new LinkedHashSet<>();
        job.code.stream().skip(1).forEach(code -> classpath.addAll(code.classes));
        classpath.addAll(job.tests.classpath);
        classpath.addAll(job.tests.classes);
        classpath.addAll(job.code.get(0).classes);
        plugins.findClientClasspathPlugins().forEach(plugin -> classpath.add(jarOf(plugin.getClass())));
        classpath.removeIf(entry -> !Files.exists(Path.of(entry)) || entry.endsWith(".pom"));
        for (String entry : classpath) {
            // PIT leaves it unquoted in an argument file, where it starts a comment.
            if (entry.contains("#")) {
                throw new RefusedException("PIT cannot run tests with a # in their class path: " + entry
                        + "\nMove it to a folder without that character.");
            }
        }
        pit.setClassPathElements(new ArrayList<>(classpath));

        OneSuite suite = new OneSuite(job);
        List<String> arguments = new ArrayList<>();
        if (tuned) {
            arguments.addAll(tuning(suite.jvmArgs, suite.environment));
        }
        arguments.addAll(common());
        arguments.add("-D" + Journal.FOLDER + "=" + journals.toUri().toASCIIString());
        arguments.add("-D" + FailFast.OFF + "=" + allTests);
        suite.jvmArgs.stream().filter(it -> !isCoverageAgent(it)).forEach(arguments::add);
        if (classpath.stream().anyMatch(entry -> entry.contains("'"))) {
            // PIT leaves this character unquoted. The last class path wins.
            arguments.addAll(List.of("-classpath", String.join(File.pathSeparator, classpath)));
        }
        // PIT copies these into an argument file as they are.
        pit.addChildJVMArgs(arguments.stream().map(ArgumentFile::quote).collect(Collectors.toList()));
    }

    public static List<String> common() {
        return List.of(
                // Pruning would hide that a TimeoutException is JUnit's own.
                "-Djunit.platform.stacktrace.pruning.enabled=false",
                "-D" + Orphan.WORKER + "=" + ProcessHandle.current().pid());
    }

    /** JaCoCo's or Kover's. It would record the mutants' runs as coverage, and Kover's can fail a test in a redefined class. */
    public static boolean isCoverageAgent(String argument) {
        return COVERAGE_AGENT.matcher(argument).matches();
    }

    /** The arguments that a JVM takes from its environment, of which {@code added} is what the build sets. */
    public static String optionsIn(Map<String, String> added) {
        return Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .map(variable -> added.getOrDefault(variable, System.getenv().getOrDefault(variable, "")))
                .collect(Collectors.joining(" "));
    }

    /** Short-lived test JVMs lose more to the optimising compiler and to collector threads than they gain. The user's flags win. */
    public static List<String> tuning(List<String> jvmArgs, Map<String, String> environment) {
        List<String> given = new ArrayList<>(jvmArgs);
        given.add(optionsIn(environment));
        String user = String.join(" ", given);
        boolean unseen = given.stream()
                .anyMatch(it -> it.startsWith("@") || it.startsWith("-XX:Flags") || it.startsWith("-XX:VMOptionsFile"));
        List<String> flags = new ArrayList<>();
        if (!unseen && !user.matches("(?s).*(Tiered|-Xint|-Xcomp|JVMCI).*")) {
            flags.add(QUICK_COMPILER);
        }
        if (!unseen && !user.matches("(?s).*(Use\\w+GC|-XX:[+-]?G1|-Xgcpolicy).*")) {
            flags.add("-XX:+UseSerialGC");
            // What one mutant has needed goes back to the system at once.
            flags.add("-XX:-ShrinkHeapInSteps");
        }
        return flags;
    }

    public static String jarOf(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException("Cannot locate " + type, e);
        }
    }
}
