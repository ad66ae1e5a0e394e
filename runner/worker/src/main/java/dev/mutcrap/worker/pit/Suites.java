package dev.mutcrap.worker.pit;

import com.google.gson.Gson;
import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The build's test runs, with PIT's own selection on top where a user has set one. */
public final class Suites {
    private final Job job;
    private final Options options;

    public Suites(Job job, Options options) {
        this.job = job;
        this.options = options;
    }

    /** Those that run. {@code testClasses} gives each class of the test folders its file. */
    public List<Suite> select(Map<String, Path> testClasses) {
        List<String> targets = options.list(PitOption.targetTests);
        List<Suite> suites = (targets.isEmpty() ? running(job) : runningOrElseAll(job))
                .stream().map(this::withPitsRules).collect(Collectors.toList());
        if (!targets.isEmpty()) {
            aimAt(Globs.anyOf(targets), suites, testClasses);
        }
        Predicate<String> excluded = Globs.anyOf(options.list(PitOption.excludedTestClasses));
        suites.forEach(suite -> suite.classes.removeIf(name -> excluded.test(name) || excluded.test(topLevel(name))));
        suites.removeIf(suite -> suite.rules.launcher == TestRules.Launcher.NONE);
        return suites;
    }

    private static List<Suite> running(Job job) {
        return job.tests.suites.stream().filter(it -> it.skipped == null).collect(Collectors.toList());
    }

    /** PIT takes no notice of a build that skips its tests. */
    static List<Suite> runningOrElseAll(Job job) {
        return running(job).isEmpty() ? job.tests.suites : running(job);
    }

    static String topLevel(String className) {
        int nested = className.indexOf('$');
        return nested > 0 ? className.substring(0, nested) : className;
    }

    private Suite withPitsRules(Suite given) {
        Suite suite = new Gson().fromJson(new Gson().toJson(given), Suite.class);
        TestRules rules = suite.rules;
        if (options.hasOwnGroups()) {
            rules.includedGroups.clear();
            rules.includedGroups.addAll(options.list(PitOption.includedGroups));
            rules.excludedGroups.clear();
            rules.excludedGroups.addAll(options.list(PitOption.excludedGroups));
        }
        rules.includedMethods.addAll(options.list(PitOption.includedTestMethods));
        rules.excludedRunners.addAll(options.list(PitOption.excludedRunners));
        return suite;
    }

    /** A target that no suite has goes to the first that can load it. */
    private static void aimAt(Predicate<String> target, List<Suite> suites, Map<String, Path> testClasses) {
        Set<String> taken = new HashSet<>();
        for (Suite suite : suites) {
            suite.classes.removeIf(target.negate());
            taken.addAll(suite.classes);
            TestRules rules = suite.rules;
            Stream.of(rules.includedNames, rules.excludedNames, rules.commandLineNames, rules.suiteFiles)
                    .forEach(List::clear);
            rules.suiteXml = null;
        }
        testClasses.forEach((name, file) -> {
            // A nested class is left to the build's rules where they have taken its outer one.
            if (target.test(name) && !taken.contains(name) && !taken.contains(topLevel(name))) {
                suites.stream()
                        .filter(suite -> suite.classpath.stream().anyMatch(file::startsWith))
                        .findFirst()
                        .or(() -> suites.stream().findFirst())
                        .ifPresent(suite -> suite.classes.add(name));
                taken.add(name);
            }
        });
    }
}
