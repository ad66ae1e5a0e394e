package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.maven.surefire.api.testset.TestListResolver;

/** Picks the tests that Surefire would run. Its own matcher reads the patterns, and the job gets the classes' names. */
final class TestFilter {
    private static final List<String> DEFAULT_INCLUDES =
            List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
    private static final String NO_CLASS = "(?!)";

    private final Pom pom;
    private final Surefire surefire;
    private final Console console;

    TestFilter(Pom pom, Surefire surefire, Console console) {
        this.pom = pom;
        this.surefire = surefire;
        this.console = console;
    }

    void addTo(Job.Tests tests) throws MutcrapException {
        surefire.text("groups", "groups").map(Block::split).ifPresent(tests.includedGroups::addAll);
        surefire.text("excludedGroups", "excludedGroups").map(Block::split).ifPresent(tests.excludedGroups::addAll);

        Optional<String> named = surefire.text("test", "test");
        if (named.isEmpty()
                && surefire.list("suiteXmlFiles", "surefire.suiteXmlFiles").isPresent()) {
            console.warn("mutcrap does not read Surefire's suiteXmlFiles, and uses all test classes."
                    + " Narrow them with PIT's targetTests.");
            return;
        }
        List<String> includes = named.isPresent() ? List.of(named.get()) : patterns("includes");
        List<String> excludes = named.isPresent() ? List.of() : patterns("excludes");
        try {
            select(tests, includes.isEmpty() ? DEFAULT_INCLUDES : includes, excludes);
        } catch (IllegalArgumentException e) {
            throw new MutcrapException("A test pattern of Surefire is wrong: " + e.getMessage(), e);
        }
    }

    private void select(Job.Tests tests, List<String> includes, List<String> excludes) throws MutcrapException {
        TestListResolver included = new TestListResolver(includes);
        TestListResolver notExcluded = new TestListResolver(List.of(), excludes);
        if (included.hasMethodPatterns() || notExcluded.hasMethodPatterns()) {
            console.warn("mutcrap applies Surefire's test patterns to classes, not to the methods after a #."
                    + " Use tags, or PIT's includedTestMethods.");
        }
        List<String> files = CodeFiles.find(Path.of(pom.project.getBuild().getTestOutputDirectory()), ".class");
        // Surefire passes over nested classes until the user gives excludes of their own.
        tests.includes.addAll(
                names(files, file -> (isTopLevel(file) || !excludes.isEmpty()) && included.shouldRun(file, null)));
        if (tests.includes.isEmpty()) {
            tests.includes.add(NO_CLASS);
        }
        tests.excludes.addAll(names(files, file -> isTopLevel(file) && !notExcluded.shouldRun(file, null)));
    }

    private static boolean isTopLevel(String file) {
        return !file.contains("$");
    }

    private static List<String> names(List<String> files, Predicate<String> chosen) {
        return files.stream()
                .filter(chosen)
                .map(file -> file.replaceFirst("(\\$.*)?\\.class$", "").replace('/', '.'))
                .distinct()
                .map(Pattern::quote)
                .collect(Collectors.toList());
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
