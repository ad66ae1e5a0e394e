package dev.mutcrap.maven;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.toolchain.ToolchainManager;

/** Describes all that {@code mvn test} runs in a module. */
final class Suites {
    private static final Set<String> OTHER_RUNNERS =
            Set.of("scalatest-maven-plugin", "junit-platform-maven-plugin", "tycho-surefire-plugin");

    private final Pom pom;
    private final Resolver resolver;
    private final ToolchainManager toolchains;

    Suites(Pom pom, Resolver resolver, ToolchainManager toolchains) {
        this.pom = pom;
        this.resolver = resolver;
        this.toolchains = toolchains;
    }

    /** Takes a job that has its code and PIT's options. */
    void addTo(Job job, List<Surefire> executions) throws MutcrapException {
        Job.Tests tests = job.tests;
        // PIT takes no notice of a build that skips its tests.
        boolean overruled = job.pit.containsKey(PitOption.targetTests.name())
                && executions.stream().allMatch(surefire -> surefire.skipped().isPresent());
        Set<String> unapplied = new LinkedHashSet<>();
        Set<String> classpath = new LinkedHashSet<>();
        OverlookedTests overlooked = new OverlookedTests();
        for (Surefire surefire : executions) {
            if (surefire.skipped().isPresent() && !overruled) {
                tests.suites.add(skipped(surefire.id, surefire.skipped().get()));
                continue;
            }
            TestRun run = new TestRun(pom, surefire, resolver, toolchains, unapplied);
            tests.suites.addAll(run.suites(overlooked));
            classpath.addAll(run.classpath());
            if (!tests.classes.contains(run.folder().toString())) {
                tests.classes.add(run.folder().toString());
            }
            surefire.configured("testFailureIgnore")
                    .ifPresent(ignore -> job.pit.putIfAbsent(PitOption.skipFailingTests.name(), List.of(ignore)));
        }
        if (tests.suites.isEmpty()) {
            tests.suites.add(skipped(Surefire.USUAL, "Surefire has nothing to run the tests with"));
        }
        new Classpaths(pom, new PitBlock(pom), resolver).addTo(job, classpath);

        Set<String> stale = new StaleClasses(pom).find();
        leaveOut(stale, job, unapplied);
        unapplied.addAll(overlooked.sentences(stale));
        pom.project.getBuildPlugins().stream()
                .filter(plugin -> OTHER_RUNNERS.contains(plugin.getArtifactId()))
                .forEach(plugin -> unapplied.add("mutcrap runs Surefire's tests only, so those that only "
                        + plugin.getArtifactId() + " runs detect no mutant."));
        tests.unapplied.addAll(unapplied);
    }

    private Suite skipped(String name, String why) {
        Suite suite = new Suite();
        suite.name = name;
        suite.skipped = why;
        suite.workingDirectory = pom.path("").toString();
        return suite;
    }

    private static void leaveOut(Set<String> stale, Job job, Set<String> unapplied) {
        List<String> picked = job.tests.suites.stream()
                .flatMap(suite -> suite.classes.stream())
                .filter(stale::contains)
                .distinct()
                .sorted()
                .collect(Collectors.toList());
        if (!picked.isEmpty()) {
            unapplied.add((picked.size() == 1
                            ? "The test class " + picked.get(0) + " has no source any more, so it detects"
                            : picked.size() + " test classes, such as " + picked.get(0)
                                    + ", have no source any more, so they detect")
                    + " no mutant. Surefire goes on running such classes until mvn clean.");
        }
        job.tests.suites.forEach(suite -> suite.classes.removeAll(stale));
        // PIT's targetTests would bring them back.
        if (!stale.isEmpty() && job.pit.containsKey(PitOption.targetTests.name())) {
            List<String> excluded = new ArrayList<>(stale);
            excluded.addAll(job.pit.getOrDefault(PitOption.excludedTestClasses.name(), List.of()));
            job.pit.put(PitOption.excludedTestClasses.name(), excluded);
        }
    }
}
