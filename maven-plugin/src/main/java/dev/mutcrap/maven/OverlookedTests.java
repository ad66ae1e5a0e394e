package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.MutcrapException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.maven.artifact.versioning.ComparableVersion;

/** Finds tests that Surefire picks and then does not run, for want of a provider or engine. It says nothing of those itself. */
final class OverlookedTests {
    private enum Framework {
        JUPITER(
                "JUnit 5",
                Providers.JUPITER_API,
                Providers.JUPITER,
                "Lorg/junit/jupiter/api/Test",
                "Lorg/junit/jupiter/params/",
                "Lorg/junit/jupiter/api/RepeatedTest;"),
        JUNIT(
                "JUnit 4",
                Providers.JUNIT,
                Providers.VINTAGE,
                "Lorg/junit/Test;",
                "Lorg/junit/runner/RunWith;",
                "junit/framework/TestCase"),
        TESTNG("TestNG", Providers.TESTNG, Providers.TESTNG_ENGINE, "Lorg/testng/annotations/Test;");

        final String label;
        final String library;
        final String engine;

        /** What the class file of such a test mentions. */
        @SuppressWarnings("ImmutableEnumChecker") // It is List.of's.
        final List<String> marks;

        Framework(String label, String library, String engine, String... marks) {
            this.label = label;
            this.library = library;
            this.engine = engine;
            this.marks = List.of(marks);
        }
    }

    private final Set<Framework> present = EnumSet.noneOf(Framework.class);
    private final Set<Framework> run = EnumSet.noneOf(Framework.class);
    private final Set<Provider> providers = new LinkedHashSet<>();
    private final Map<String, Path> classes = new TreeMap<>();

    private SurefireRelease release;

    /** Notes a test run, with the versions of all that it has on its class path by {@code group:artifact}. */
    void add(SurefireRelease by, Provider provider, Map<String, String> libraries, Path folder, List<String> selected) {
        release = by;
        providers.add(provider);
        selected.forEach(name -> classes.put(name, folder.resolve(name.replace('.', '/') + ".class")));
        for (Framework framework : Framework.values()) {
            if (libraries.containsKey(framework.library)) {
                present.add(framework);
            }
            if (provider == Provider.PLATFORM && libraries.containsKey(framework.engine)) {
                run.add(framework);
            }
        }
        if (provider == Provider.TESTNG) {
            run.add(Framework.TESTNG);
        }
        // TestNG ran JUnit's tests too, until 7.10.
        boolean handsOn = provider == Provider.TESTNG
                && new ComparableVersion(libraries.getOrDefault(Providers.TESTNG, "0"))
                                .compareTo(new ComparableVersion("7.10"))
                        < 0;
        if (provider.launcher == Launcher.JUNIT4 || handsOn) {
            run.add(Framework.JUNIT);
        }
        // A JUnit 4 suite may run the Platform.
        if (provider.launcher == Launcher.JUNIT4 && libraries.containsKey("org.junit.platform:junit-platform-runner")) {
            run.add(Framework.JUPITER);
        }
    }

    /** One for each framework that has such tests. */
    List<String> sentences(Set<String> stale) throws MutcrapException {
        classes.keySet().removeAll(stale);
        // Those of dependenciesToScan are elsewhere.
        classes.values().removeIf(Files::notExists);
        List<String> sentences = new ArrayList<>();
        for (Framework framework : present) {
            Optional<String> example = run.contains(framework) ? Optional.empty() : example(framework);
            example.ifPresent(name -> sentences.add("mvn test does not run " + framework.label + " tests such as "
                    + name + ", so they detect no mutant. " + remedy(framework)));
        }
        return sentences;
    }

    private Optional<String> example(Framework framework) throws MutcrapException {
        for (Map.Entry<String, Path> each : classes.entrySet()) {
            String bytes = new String(CodeFiles.bytes(each.getValue()), ISO_8859_1);
            if (framework.marks.stream().anyMatch(bytes::contains)) {
                return Optional.of(each.getKey());
            }
        }
        return Optional.empty();
    }

    private String remedy(Framework framework) {
        if (framework == Framework.JUPITER && !release.isAtLeast("3.0.0-M5")) {
            return "Surefire " + release.version + " is too old for this project: set the version of"
                    + " maven-surefire-plugin to " + SurefireRelease.CURRENT + " or later."
                    + (providers.contains(Provider.POJO)
                            ? " Until then only public methods whose names start with test are run."
                            : "");
        }
        if (providers.contains(Provider.PLATFORM)) {
            return "Add " + framework.engine + " to the test dependencies.";
        }
        return "Surefire uses only its provider for "
                + providers.stream().map(it -> it.label).distinct().collect(Collectors.joining(" and "))
                + ": add every provider that the tests need to the dependencies of maven-surefire-plugin.";
    }
}
