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
import java.util.Set;
import java.util.stream.Collectors;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;

/** The class path and arguments of every JVM that runs tests. */
final class TestJvm {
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

        List<String> arguments = new ArrayList<>();
        if (tuned) {
            arguments.addAll(tuning(job));
        }
        // Pruning would hide that a TimeoutException is JUnit's own.
        arguments.add("-Djunit.platform.stacktrace.pruning.enabled=false");
        arguments.add("-D" + Journal.FOLDER + "=" + journals.toUri().toASCIIString());
        arguments.add("-D" + Orphan.WORKER + "=" + ProcessHandle.current().pid());
        arguments.add("-D" + FailFast.OFF + "=" + allTests);
        new OneSuite(job).jvmArgs.stream()
                .filter(it -> !(it.startsWith("-javaagent") && it.contains("jacoco")))
                .forEach(arguments::add);
        if (classpath.stream().anyMatch(entry -> entry.contains("'"))) {
            // PIT leaves this character unquoted. The last class path wins.
            arguments.addAll(List.of("-classpath", String.join(File.pathSeparator, classpath)));
        }
        // PIT copies these into an argument file as they are.
        pit.addChildJVMArgs(arguments.stream().map(ArgumentFile::quote).collect(Collectors.toList()));
    }

    /** Short-lived test JVMs lose more to the optimising compiler and to collector threads than they gain. The user's flags win. */
    private static List<String> tuning(Job job) {
        List<String> given = new ArrayList<>(new OneSuite(job).jvmArgs);
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
            given.add(
                    new OneSuite(job).environment.getOrDefault(variable, System.getenv().getOrDefault(variable, "")));
        }
        String user = String.join(" ", given);
        boolean unseen = given.stream()
                .anyMatch(it -> it.startsWith("@") || it.startsWith("-XX:Flags") || it.startsWith("-XX:VMOptionsFile"));
        List<String> flags = new ArrayList<>();
        if (!unseen && !user.matches("(?s).*(Tiered|-Xint|-Xcomp|JVMCI).*")) {
            flags.add("-XX:TieredStopAtLevel=1");
        }
        if (!unseen && !user.matches("(?s).*(Use\\w+GC|-XX:[+-]?G1|-Xgcpolicy).*")) {
            flags.add("-XX:+UseSerialGC");
        }
        return flags;
    }

    private static String jarOf(Class<?> type) {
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
