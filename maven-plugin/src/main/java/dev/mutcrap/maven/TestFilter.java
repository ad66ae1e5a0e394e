package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.surefire.api.testset.TestListResolver;

/** Picks the tests that Surefire would run. Its own matcher reads the patterns, and the job gets the classes' names. */
final class TestFilter {
    private static final List<String> DEFAULT_INCLUDES =
            List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");

    private final Pom pom;
    private final Surefire surefire;
    private final Console console;

    TestFilter(Pom pom, Surefire surefire, Console console) {
        this.pom = pom;
        this.surefire = surefire;
        this.console = console;
    }

    void addTo(Suite tests) throws MutcrapException {
        surefire.text("groups", "groups").map(Block::split).ifPresent(tests.rules.includedGroups::addAll);
        surefire.text("excludedGroups", "excludedGroups")
                .map(Block::split)
                .ifPresent(tests.rules.excludedGroups::addAll);

        Optional<String> named = surefire.text("test", "test");
        if (named.isEmpty()
                && surefire.list("suiteXmlFiles", "surefire.suiteXmlFiles").isPresent()) {
            console.warn("mutcrap does not read Surefire's suiteXmlFiles, and uses all test classes."
                    + " Narrow them with PIT's targetTests.");
        }
        List<String> includes = named.isPresent() ? List.of(named.get()) : patterns("includes");
        List<String> excludes = named.isPresent() ? List.of() : patterns("excludes");
        try {
            select(tests, includes.isEmpty() ? DEFAULT_INCLUDES : includes, excludes);
        } catch (IllegalArgumentException e) {
            throw new MutcrapException("A test pattern of Surefire is wrong: " + e.getMessage(), e);
        }
    }

    private void select(Suite tests, List<String> includes, List<String> excludes) throws MutcrapException {
        TestListResolver included = new TestListResolver(includes);
        TestListResolver notExcluded = new TestListResolver(List.of(), excludes);
        if (included.hasMethodPatterns() || notExcluded.hasMethodPatterns()) {
            console.warn("mutcrap applies Surefire's test patterns to classes, not to the methods after a #."
                    + " Use tags, or PIT's includedTestMethods.");
        }
        List<String> files = CodeFiles.find(Path.of(pom.project.getBuild().getTestOutputDirectory()), ".class");
        // Surefire passes over nested classes until the user gives excludes of their own.
        files.stream()
                .filter(file -> !file.contains("$") || !excludes.isEmpty())
                .filter(file -> included.shouldRun(file, null) && notExcluded.shouldRun(file, null))
                .forEach(file ->
                        tests.classes.add(file.replaceFirst("\\.class$", "").replace('/', '.')));
    }

    /** Those of {@code includes} or {@code excludes}, and of the file that goes with it. */
    private List<String> patterns(String parameter) throws MutcrapException {
        List<String> patterns = new ArrayList<>(
                surefire.list(parameter, "surefire." + parameter).orElse(List.of()));
        Optional<Path> file = surefire.text(parameter + "File", "surefire." + parameter + "File")
                .map(pom::path);
        if (file.isPresent()) {
            try {
                new String(Files.readAllBytes(file.get()), UTF_8)
                        .lines()
                        .map(String::trim)
                        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                        .forEach(patterns::add);
            } catch (IOException e) {
                throw new MutcrapException(
                        "Cannot read Surefire's " + parameter + "File " + file.get() + ": " + e + ". Check its path.",
                        e);
            }
        }
        return patterns;
    }
}
