package dev.mutcrap.it.cases;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Xml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder with code, tests and what mutcrap should say about them. */
final class Case {
    enum Kind {
        /** A build of its own, or the files that a pack's cases share. */
        BUILD,
        /** In a pack, with a build file. */
        MODULE,
        /** In a pack, without one. It shares the top project with the other such cases. */
        SOURCES
    }

    /** What holds unless the case says otherwise. */
    private static final List<Check> USUAL = List.of(
            new Check("report", "=", "written"),
            new Check("problems", "=", ""),
            new Check("missedTests", "=", ""),
            new Check("extraTests", "=", ""));

    private static final Check SUCCEEDS = new Check("exit", "=", "0");

    final String name;
    final Path folder;
    final Kind kind;

    /** Relative to its folder. */
    final List<String> files;

    Case(String name, Path folder, Kind kind, List<String> files) {
        this.name = name;
        this.folder = folder;
        this.kind = kind;
        this.files = files;
    }

    static Case packed(String pack, Path folder) {
        boolean module = Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .anyMatch(file -> Files.exists(folder.resolve(file)));
        return new Case(
                pack + "/" + folder.getFileName(),
                folder,
                module ? Kind.MODULE : Kind.SOURCES,
                Project.filesIn(folder));
    }

    /** Where one of its files lies in the build, and so what the report calls it. */
    String placeOf(String file) {
        return kind == Kind.MODULE ? folder.getFileName() + "/" + file : file;
    }

    List<Expectation> expectations() {
        List<Expectation> all = new ArrayList<>();
        for (String file : files) {
            if (file.equals(Expectations.FILE)) {
                all.addAll(Expectations.inList(folder.resolve(file)));
            } else if (file.matches(".*\\.(java|kt|groovy)")) {
                all.addAll(Expectations.inSource(folder.resolve(file), placeOf(file)));
            }
        }
        return all;
    }

    /** All that is not as expected in the builds. {@code runs} also names the sweeps that were left out. */
    List<String> failures(Map<String, Build> builds, Collection<String> runs) {
        List<Expectation> expectations = expectations();
        if (expectations.isEmpty()) {
            return List.of(folder + " expects nothing. Add a comment such as // C=2 3/3 to a method, or an "
                    + Expectations.FILE + ".");
        }
        expectations.forEach(expectation -> expectation.assertNamesOnly(runs));
        Map<String, JsonNode> views = new LinkedHashMap<>();
        builds.forEach((run, build) -> views.put(run, view(build)));
        List<String> failures = new ArrayList<>();
        views.forEach((run, view) -> {
            List<Expectation> applying = expectations.stream()
                    .filter(expectation -> expectation.appliesTo(run))
                    .collect(Collectors.toList());
            Stream.concat(USUAL.stream(), kind == Kind.BUILD ? Stream.of(SUCCEEDS) : Stream.empty())
                    .filter(check -> applying.stream().noneMatch(expectation -> expectation.covers(check.topic())))
                    .flatMap(check -> check.failure(view, views::get).stream())
                    .forEach(failure -> failures.add("In the run " + run + ", " + failure));
            applying.forEach(expectation -> failures.addAll(expectation.failures(run, views)));
        });
        return failures;
    }

    private JsonNode view(Build build) {
        switch (kind) {
            case MODULE:
                return View.ofModule(build, folder.getFileName().toString(), consoleNames());
            case SOURCES:
                return View.ofSources(build, files);
            default:
                return View.ofAll(
                        build,
                        module -> module.equals(".") || files.stream().anyMatch(it -> it.startsWith(module + "/")));
        }
    }

    private List<String> consoleNames() {
        List<String> names = new ArrayList<>(List.of(folder.getFileName().toString()));
        files.stream()
                .map(folder::resolve)
                .filter(file -> file.endsWith("pom.xml"))
                .forEach(pom -> names.add(Xml.artifactId(pom)));
        return names;
    }
}
