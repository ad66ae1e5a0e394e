package dev.mutcrap.it.support;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tests that mutcrap found in one module, beside those in the build's own XML reports. All are {@code class#name}. */
public final class ModuleTests {
    /** A name that starts with its method's. The tools spell the rest in their own ways, or give a display name. */
    private static final Pattern METHOD = Pattern.compile("#([\\w$]+)([(\\[{].*)?$");

    public final List<String> found;

    /** The build ran them, and mutcrap did not. */
    public final List<String> missed = new ArrayList<>();

    /** mutcrap ran them, and the build did not. */
    public final List<String> extra;

    /** A report calls a test skipped also if it ran up to a failed assumption, so mutcrap may or may not have run those. */
    public ModuleTests(List<String> found, List<String> ran, List<String> skipped) {
        this.found = found;
        extra = new ArrayList<>(found);
        // A display name fits any test of its class, so it takes what is left.
        Comparator<String> methodsFirst =
                Comparator.comparing(test -> methodOf(test).isEmpty());
        for (String test : ran.stream().sorted(methodsFirst).collect(Collectors.toList())) {
            if (!take(test)) {
                missed.add(test);
            }
        }
        skipped.stream().sorted(methodsFirst).forEachOrdered(this::take);
    }

    /** Surefire's reports count only if written since {@code start}. Gradle keeps its own up to date. */
    static ModuleTests read(Path module, Path work, Instant start) {
        Stream<File> reports = work.startsWith(module.resolve("target"))
                ? reportsBelow(module.resolve("target"))
                        .filter(file -> !file.getParentFile().getName().startsWith("failsafe"))
                        .filter(file -> file.lastModified() >= start.toEpochMilli())
                : reportsBelow(module.resolve("build/test-results"));
        List<String> ran = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        reports.forEach(file -> {
            ran.addAll(Xml.tests(file.toPath(), false));
            skipped.addAll(Xml.tests(file.toPath(), true));
        });
        return new ModuleTests(found(work.resolve("tests.json").toFile()), ran, skipped);
    }

    /** PIT's own minions leave no such file. */
    private static List<String> found(File file) {
        try {
            return !file.exists()
                    ? List.of()
                    : Report.items(new ObjectMapper().readTree(file))
                            .map(test -> test.get("class").asText() + "#"
                                    + test.get("name").asText())
                            .sorted()
                            .collect(Collectors.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One folder down, and no further: TestNG leaves copies of its own there. */
    private static Stream<File> reportsBelow(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles(File::isDirectory))
                .flatMap(Stream::of)
                .flatMap(reports -> Stream.of(reports.listFiles()))
                .filter(file -> file.getName().matches("TEST-.*\\.xml"));
    }

    private boolean take(String test) {
        String type = test.substring(0, test.indexOf('#') + 1);
        Optional<String> method = methodOf(test);
        return extra.stream()
                .filter(ours -> ours.startsWith(type))
                .filter(ours -> method.isEmpty() || methodOf(ours).isEmpty() || method.equals(methodOf(ours)))
                .min(Comparator.comparing(ours -> !method.equals(methodOf(ours))))
                .map(extra::remove)
                .isPresent();
    }

    private static Optional<String> methodOf(String test) {
        Matcher name = METHOD.matcher(test.substring(test.indexOf('#')));
        return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }
}
