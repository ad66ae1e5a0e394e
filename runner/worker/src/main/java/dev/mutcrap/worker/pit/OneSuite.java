package dev.mutcrap.worker.pit;

import dev.mutcrap.minion.framework.GradleNames;
import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.pitest.testapi.TestGroupConfig;

/** PIT's own minions know one set of tests and one JVM, so they get all suites as one. Where those disagree, the first wins. */
final class OneSuite {
    private static final String PLATFORM_ADAPTER = "/org/pitest/junit5/JUnit5TestPluginFactory.class";

    final List<String> jvmArgs = new ArrayList<>();
    final Map<String, String> environment = new TreeMap<>();
    final String workingDirectory;

    /** Null for the worker's own. */
    final String java;

    private final List<Suite> suites;

    OneSuite(Job job) {
        suites = Suites.runningOrElseAll(job);
        List<String> previous = List.of();
        for (int at = suites.size() - 1; at >= 0; at--) {
            List<String> arguments = new ArrayList<>(suites.get(at).jvmArgs);
            suites.get(at).systemProperties.forEach((name, value) -> arguments.add("-D" + name + "=" + value));
            if (!arguments.equals(previous)) {
                // An agent must not be loaded twice.
                arguments.stream()
                        .filter(it -> !(it.startsWith("-javaagent") && jvmArgs.contains(it)))
                        .forEach(jvmArgs::add);
            }
            previous = arguments;
            environment.putAll(suites.get(at).environment);
        }
        workingDirectory = suites.isEmpty() ? job.root : suites.get(0).workingDirectory;
        java = suites.isEmpty() ? null : suites.get(0).java;
    }

    /** PIT stops with an error where it has no framework to look for tests with. */
    boolean hasFramework() {
        return suites.stream().anyMatch(suite -> suite.rules.launcher != TestRules.Launcher.NONE)
                || OneSuite.class.getResource(PLATFORM_ADAPTER) != null;
    }

    /** A class takes its nested ones along. */
    Predicate<String> classes() {
        Set<String> chosen = suites.stream()
                .flatMap(suite -> suite.classes.stream().filter(name -> mayHoldATest(suite, name)))
                .map(Suites::topLevel)
                .collect(Collectors.toSet());
        return name -> chosen.contains(Suites.topLevel(name));
    }

    /** PIT takes whole classes, and only their methods' names tell whether Gradle's patterns leave anything of them. */
    private static boolean mayHoldATest(Suite suite, String className) {
        TestRules rules = suite.rules;
        if (rules.tool != TestRules.Tool.GRADLE || (rules.includedNames.isEmpty() && rules.excludedNames.isEmpty())) {
            return true;
        }
        GradleNames names = new GradleNames(rules);
        for (Optional<ClassNode> type = read(suite, className.replace('.', '/'));
                type.isPresent();
                type = read(suite, type.get().superName)) {
            if (type.get().methods.stream()
                    .anyMatch(it -> !it.name.startsWith("<") && names.matches(className, it.name))) {
                return true;
            }
        }
        return false;
    }

    private static Optional<ClassNode> read(Suite suite, String internalName) {
        for (String entry : suite.classpath) {
            Path file = Path.of(entry, internalName + ".class");
            if (Files.isRegularFile(file)) {
                try {
                    ClassNode type = new ClassNode();
                    new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                    return Optional.of(type);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return Optional.empty();
    }

    TestGroupConfig groups() {
        return Groups.union(suites.stream()
                        .map(suite -> suite.rules)
                        .map(it -> new Groups(
                                it.includedGroups, it.excludedGroups, it.launcher == TestRules.Launcher.PLATFORM))
                        .collect(Collectors.toList()))
                .forPit();
    }
}
