package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.MutcrapException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.surefire.util.DependencyScanner;
import org.apache.maven.plugin.surefire.util.DirectoryScanner;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.codehaus.plexus.util.SelectorUtils;

/** The classes that an execution hands to its providers, found with Surefire's own scanners and patterns. */
final class TestClasses {
    private static final TestListResolver ALL = TestListResolver.getEmptyTestListResolver();

    private final Pom pom;
    private final Surefire surefire;
    private final Collection<String> unapplied;

    TestClasses(Pom pom, Surefire surefire, Collection<String> unapplied) {
        this.unapplied = unapplied;
        this.pom = pom;
        this.surefire = surefire;
    }

    Path folder() {
        return pom.path(surefire.text("testClassesDirectory")
                .orElse(pom.project.getBuild().getTestOutputDirectory()));
    }

    /** In the order in which they run. */
    List<String> selected() throws MutcrapException {
        try {
            Predicate<String> filter = filter();
            return ordered(all().stream()
                    .filter(name -> filter.test(TestListResolver.toClassFileName(name)))
                    .collect(Collectors.toList()));
        } catch (IllegalArgumentException e) {
            throw new MutcrapException("A test pattern of Surefire is wrong: " + e.getMessage(), e);
        }
    }

    /** All that a TestNG suite file could name. */
    Set<String> all() throws MutcrapException {
        Set<String> names = new LinkedHashSet<>(scan(folder().toFile()));
        List<String> patterns = surefire.list("dependenciesToScan");
        for (Artifact artifact : DependencyScanner.filter(List.copyOf(pom.project.getArtifacts()), patterns)) {
            if (Classpaths.isOnClasspath(artifact)) {
                names.addAll(scan(artifact.getFile()));
            }
        }
        names.removeIf(name -> name.endsWith("-info") || name.startsWith("META-INF."));
        return names;
    }

    /** Surefire hands its providers only the patterns of {@code test} or of the files, and only if one names a method. */
    void addMethodPatterns(TestRules rules) throws MutcrapException {
        Optional<String> test = surefire.text("test");
        List<String> included = test.isPresent() ? Block.split(test.get()) : inFile("includesFile");
        List<String> excluded = test.isPresent() ? List.of() : inFile("excludesFile");
        if (new TestListResolver(included, excluded).hasMethodPatterns()) {
            rules.includedNames.addAll(included);
            rules.excludedNames.addAll(excluded);
        }
    }

    private static List<String> scan(File place) throws MutcrapException {
        try {
            return (place.isFile()
                            ? new DependencyScanner(List.of(place), ALL).scan()
                            : new DirectoryScanner(place, ALL).scan())
                    .getClasses();
        } catch (MojoExecutionException e) {
            throw new MutcrapException(
                    "Cannot look for tests in " + place + ". Delete it, so that Maven gets or makes it again.", e);
        }
    }

    private Predicate<String> filter() throws MutcrapException {
        Optional<String> test = surefire.text("test");
        if (test.isPresent()) {
            TestListResolver named = new TestListResolver(test.get());
            return file -> named.shouldRun(file, null);
        }
        List<String> includes = patterns("includes", defaultIncludes());
        List<String> excludes = patterns("excludes", List.of("**/*$*"));
        if (!surefire.release.isAtLeast("2.19")) {
            return file -> matchesAsAPath(includes, file) && !matchesAsAPath(excludes, file);
        }
        TestListResolver resolver = new TestListResolver(includes, excludes);
        return file -> resolver.shouldRun(file, null);
    }

    private List<String> defaultIncludes() {
        return surefire.release.isAtLeast("2.20")
                ? List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java")
                : List.of("**/Test*.java", "**/*Test.java", "**/*TestCase.java");
    }

    /** Before 2.19 a pattern was Ant's, for the whole path. */
    private static boolean matchesAsAPath(List<String> patterns, String file) {
        return patterns.stream()
                .flatMap(pattern -> Block.split(pattern).stream())
                .map(pattern -> pattern.replaceFirst("\\.java$", ".class").replaceFirst("/$", "/**"))
                .anyMatch(pattern -> SelectorUtils.matchPath(pattern, file, "/", true));
    }

    /** Those of {@code includes} or {@code excludes}, and of the file that goes with it. */
    private List<String> patterns(String parameter, List<String> defaults) throws MutcrapException {
        List<String> patterns = new ArrayList<>(surefire.list(parameter));
        if (surefire.release.isAtLeast("2.19") && patterns.stream().anyMatch(pattern -> pattern.contains("#"))) {
            throw new MutcrapException("Surefire refuses a pattern with a # in <" + parameter
                    + ">, so mvn test fails. Move it to <" + parameter + "File>.");
        }
        patterns.addAll(inFile(parameter + "File"));
        return patterns.isEmpty() ? defaults : patterns;
    }

    private List<String> inFile(String parameter) throws MutcrapException {
        Optional<Path> file = surefire.text(parameter).map(pom::path);
        if (file.isEmpty()) {
            return List.of();
        }
        try {
            String text = new String(Files.readAllBytes(file.get()), UTF_8);
            if (text.startsWith("\uFEFF")) {
                unapplied.add("Surefire's " + parameter + " " + file.get() + " starts with a byte order"
                        + " mark, so its first line matches no test, in mvn test as here. Save it without one.");
            }
            return text.lines()
                    .map(String::trim)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .collect(Collectors.toList());
        } catch (IOException e) {
            throw new MutcrapException(
                    "Cannot read Surefire's " + parameter + " " + file.get() + ": " + e + ". Check its path.", e);
        }
    }

    private List<String> ordered(List<String> classes) throws MutcrapException {
        // Of several orders Surefire uses the first.
        String order = surefire.text("runOrder")
                .orElse("filesystem")
                .replaceFirst(",.*", "")
                .toLowerCase(Locale.ROOT);
        if (order.equals("random") && surefire.text("runOrderRandomSeed").isPresent()) {
            Collections.shuffle(classes, new Random(surefire.number("runOrderRandomSeed")));
        } else if (order.equals("reversealphabetical")) {
            classes.sort(Comparator.reverseOrder());
        } else if (!order.equals("filesystem")) {
            Collections.sort(classes);
            if (!order.equals("alphabetical")) {
                unapplied.add("Surefire's runOrder " + order + " changes from run to run, so mutcrap runs the test"
                        + " classes in alphabetical order.");
            }
        }
        return classes;
    }
}
