package dev.mutcrap.maven;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.toolchain.ToolchainManager;

/** Turns one execution of Surefire into a suite for each of its providers. */
final class TestRun {
    /** What the tests' JVM needs to read Surefire's method patterns and group expressions. */
    private static final List<String> MATCHERS = List.of(
            "org.apache.maven.surefire:surefire-api:" + SurefireRelease.CURRENT,
            "org.apache.maven.surefire:surefire-grouper:" + SurefireRelease.CURRENT);

    private final Pom pom;
    private final Surefire surefire;
    private final PitBlock pit;
    private final Resolver resolver;
    private final ToolchainManager toolchains;
    private final Collection<String> unapplied;
    private final TestClasses classes;
    private final Classpaths classpaths;
    private final List<Artifact> dependencies;
    private final Providers providers;

    /** Of all its suites, with their module paths. */
    private final Set<String> classpath = new LinkedHashSet<>();

    TestRun(Pom pom, Surefire surefire, Resolver resolver, ToolchainManager toolchains, Collection<String> unapplied)
            throws MutcrapException {
        this.pom = pom;
        this.surefire = surefire;
        this.pit = new PitBlock(pom);
        this.resolver = resolver;
        this.toolchains = toolchains;
        this.unapplied = unapplied;
        this.classes = new TestClasses(pom, surefire, unapplied);
        this.classpaths = new Classpaths(pom, pit, resolver);
        this.dependencies = classpaths.dependencies(surefire);
        this.providers = new Providers(pom, surefire, Classpaths.versions(dependencies), resolver);
    }

    Path folder() {
        return classes.folder();
    }

    /** Known once the suites are. */
    Set<String> classpath() {
        return classpath;
    }

    List<Suite> suites(OverlookedTests overlooked) throws MutcrapException {
        List<String> selected = classes.selected();
        if (providers.isTooOldForJupiter() && !pit.list("targetTests").isEmpty()) {
            // PIT's targetTests overrules this, as it does every reason to skip.
            Suite jupiter = suite(Provider.PLATFORM, selected, providers.jars(Provider.PLATFORM));
            jupiter.skipped = "Surefire " + surefire.release.version + " is too old for these JUnit 5 tests";
            return List.of(jupiter);
        }
        List<Provider> chosen = providers.chosen(unapplied);
        List<Suite> suites = new ArrayList<>();
        for (Provider provider : chosen) {
            Map<String, File> jars = providers.jars(provider);
            Suite suite = suite(provider, selected, jars);
            if (chosen.size() > 1) {
                suite.name += " (" + provider.label + ")";
            }
            suites.add(suite);
            Map<String, String> libraries = Classpaths.versions(dependencies);
            jars.keySet().forEach(key -> libraries.putIfAbsent(key, ""));
            if (suite.skipped == null && suite.rules.suiteFiles.isEmpty()) {
                overlooked.add(surefire.release, provider, libraries, folder(), selected);
            }
        }
        warnOfOtherCode();
        return suites;
    }

    private Suite suite(Provider provider, List<String> selected, Map<String, File> jars) throws MutcrapException {
        Suite suite = new Suite();
        suite.name = surefire.id;
        suite.skipped = surefire.skipped().orElse(null);
        TestRules rules = suite.rules;
        rules.launcher = provider.launcher;
        new ProviderOptions(pom, surefire, unapplied).addTo(suite, provider);
        if (rules.suiteFiles.isEmpty()) {
            suite.classes.addAll(selected);
            classes.addMethodPatterns(rules);
        } else {
            classes.all().stream().filter(name -> !name.matches(".*\\$\\d.*")).forEach(suite.classes::add);
        }
        pit.excludedGroupsOfTheCommandLine().ifPresent(groups -> {
            rules.excludedGroups.clear();
            rules.excludedGroups.addAll(groups);
        });
        if (!List.of(rules.includedNames, rules.excludedNames, rules.includedGroups, rules.excludedGroups).stream()
                .allMatch(List::isEmpty)) {
            Artifacts.files(resolver.resolve(MATCHERS, List.of()))
                    .forEach(jar -> rules.toolClasspath.add(jar.getPath()));
        }

        suite.classpath.addAll(classpaths.of(surefire, folder()));
        dependencies.stream()
                .filter(replaced -> jars.containsKey(Classpaths.key(replaced)))
                .forEach(replaced -> suite.classpath.remove(replaced.getFile().getPath()));
        classpath.addAll(suite.classpath);
        // PIT's targetTests may add any class.
        Collection<String> opened = pit.list("targetTests").isEmpty() ? suite.classes : classes.all();
        new ModulePath(surefire).apply(suite, opened, folder(), classpaths.code(surefire));
        jars.values().stream().map(File::getPath).forEach(jar -> {
            suite.classpath.add(jar);
            classpath.add(jar);
        });
        new TestJvm(pom, surefire, pit).addTo(suite, toolchains, unapplied);
        return suite;
    }

    private void warnOfOtherCode() {
        Path mutated = pom.path(pom.project.getBuild().getOutputDirectory());
        if (!classpaths.code(surefire).equals(mutated)) {
            unapplied.add("Surefire's classesDirectory gives the tests the code in " + classpaths.code(surefire)
                    + ", but mutcrap makes its mutants from the classes in " + mutated + ".");
        }
    }
}
