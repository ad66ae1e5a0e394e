package dev.mutcrap.maven;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;

/** What an execution tells its provider: groups, engines, listeners, suite files and the framework's own options. */
final class ProviderOptions {
    private final Pom pom;
    private final Surefire surefire;
    private final Collection<String> unapplied;

    ProviderOptions(Pom pom, Surefire surefire, Collection<String> unapplied) {
        this.pom = pom;
        this.surefire = surefire;
        this.unapplied = unapplied;
    }

    void addTo(Suite suite, Provider provider) throws MutcrapException {
        TestRules rules = suite.rules;
        Map<String, String> properties = new TreeMap<>(surefire.map("properties"));
        if (provider == Provider.JUNIT3 || provider == Provider.POJO) {
            return;
        }
        if (provider != Provider.JUNIT4) {
            addGroups(rules, properties);
        }
        if (provider == Provider.PLATFORM) {
            addPlatformOptions(rules, properties);
        } else {
            rules.listeners.addAll(take(properties, "listener"));
        }
        if (provider == Provider.TESTNG) {
            addTestNgOptions(rules, properties);
        } else if (provider != Provider.PLATFORM || surefire.release.isAtLeast("3.0.0-M4")) {
            suite.reruns = reruns();
        }
        if (provider == Provider.TESTNG || provider == Provider.JUNIT47) {
            surefire.text("parallel")
                    .filter(mode -> !mode.equals("none") && !mode.equals("false"))
                    .ifPresent(mode -> unapplied.add("Surefire's parallel is " + mode
                            + ", but mutcrap runs the tests of one JVM one at a time."));
        }
    }

    /** A parameter replaces the provider's property that it is passed on as. */
    private void addGroups(TestRules rules, Map<String, String> properties) {
        List<String> included = take(properties, "groups");
        List<String> excluded = take(properties, "excludegroups");
        rules.includedGroups.addAll(surefire.text("groups").map(Block::split).orElse(included));
        rules.excludedGroups.addAll(
                surefire.text("excludedGroups").map(Block::split).orElse(excluded));
    }

    private void addPlatformOptions(TestRules rules, Map<String, String> properties) throws MutcrapException {
        if (!surefire.release.isAtLeast(Providers.WITH_PLATFORM)) {
            // JUnit's own provider had these names.
            rules.includedGroups.addAll(take(properties, "includeTags"));
            rules.excludedGroups.addAll(take(properties, "excludeTags"));
        }
        surefire.list("includeJUnit5Engines").forEach(item -> rules.includedEngines.addAll(Block.split(item)));
        surefire.list("excludeJUnit5Engines").forEach(item -> rules.excludedEngines.addAll(Block.split(item)));
        Properties parameters = new Properties();
        try {
            parameters.load(new StringReader(properties.getOrDefault("configurationParameters", "")));
        } catch (IOException | IllegalArgumentException e) {
            throw new MutcrapException(
                    "Cannot read Surefire's configurationParameters: " + e + ". Write them as in a properties file.",
                    e);
        }
        parameters.stringPropertyNames().forEach(name -> rules.parameters.put(name, parameters.getProperty(name)));
    }

    private void addTestNgOptions(TestRules rules, Map<String, String> properties) {
        if (surefire.text("test").isEmpty()) {
            surefire.list("suiteXmlFiles").stream()
                    .flatMap(item -> Block.split(item).stream())
                    .forEach(file -> rules.suiteFiles.add(pom.path(file).toString()));
        }
        surefire.text("objectFactory").ifPresent(factory -> properties.put("objectfactory", factory));
        properties.forEach((name, value) -> {
            if (TestRules.TESTNG_OPTIONS.contains(name)) {
                rules.parameters.put(name, value);
            } else {
                unapplied.add("mutcrap does not pass Surefire's property " + name + " to TestNG.");
            }
        });
    }

    /** A test that passes on a later try is a flake, and enough of those fail the build. */
    private int reruns() throws MutcrapException {
        int reruns = (int) surefire.number("rerunFailingTestsCount");
        long flakes = surefire.number("failOnFlakeCount");
        if (reruns > 0 && flakes > 1) {
            unapplied.add("mutcrap does not apply Surefire's failOnFlakeCount: a test that passes on a later try"
                    + " detects no mutant.");
        }
        return flakes == 1 ? 0 : reruns;
    }

    private static List<String> take(Map<String, String> properties, String name) {
        return Optional.ofNullable(properties.remove(name)).map(Block::split).orElse(List.of());
    }
}
