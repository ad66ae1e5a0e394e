package dev.mutcrap.it.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What is built together: a folder of {@code fixtures/cases}, or one of {@code fixtures/packs} with its cases. */
final class Fixture {
    private static final String RUNS = "runs.txt";

    /** In a pack's pom.xml, the place for its modules. A settings.gradle finds them by itself. */
    private static final String MODULES = "<modules />";

    private final Case top;
    private final List<Case> packed;

    /** Whether some of a pack's cases are left out, so that what it expects of the whole build need not hold. */
    private final boolean narrowed;

    private Fixture(Case top, List<Case> packed, boolean narrowed) {
        this.top = top;
        this.packed = packed;
        this.narrowed = narrowed;
    }

    static Fixture alone(Path folder) {
        return new Fixture(top(folder, Project.filesIn(folder)), List.of(), false);
    }

    /** Every folder in a pack is a case. The files beside them are their build. */
    static Fixture pack(Path folder) {
        List<String> files = Project.filesIn(folder);
        Case top =
                top(folder, files.stream().filter(file -> !file.contains("/")).collect(Collectors.toList()));
        List<Case> packed = files.stream()
                .filter(file -> file.contains("/"))
                .map(file -> file.substring(0, file.indexOf('/')))
                .distinct()
                .map(name -> Case.packed(top.name, folder.resolve(name)))
                .collect(Collectors.toList());
        return new Fixture(top, packed, false);
    }

    private static Case top(Path folder, List<String> files) {
        return new Case(folder.getFileName().toString(), folder, Case.Kind.BUILD, files);
    }

    String name() {
        return top.name;
    }

    /** This pack with one case alone, named as in {@code traps/loops}. */
    Fixture only(String name) {
        List<Case> chosen = packed.stream().filter(it -> it.name.equals(name)).collect(Collectors.toList());
        assertThat(chosen)
                .withFailMessage("%s has no case %s.", top.folder, name)
                .isNotEmpty();
        return new Fixture(top, chosen, true);
    }

    List<Case> cases() {
        List<Case> cases = new ArrayList<>(packed);
        if (packed.isEmpty() || (!narrowed && top.files.contains(Expectations.FILE))) {
            cases.add(top);
        }
        return cases;
    }

    List<Run> runs() {
        Path file = top.folder.resolve(RUNS);
        assertThat(file)
                .as("the builds to run, as in \"usual: mvn mutcrap:report\"")
                .exists();
        List<Run> runs = Line.withoutComments(file).stream().map(Run::new).collect(Collectors.toList());
        assertThat(runs)
                .as("the runs in %s", file)
                .extracting(run -> run.name)
                .isNotEmpty()
                .doesNotHaveDuplicates();
        return runs;
    }

    /** A new copy, with the cases in their places. */
    Project layOut() {
        Project project = Project.empty(top.name, top.name);
        top.files.forEach(file -> project.add(top.folder.resolve(file), file));
        StringBuilder modules = new StringBuilder();
        for (Case each : packed) {
            assertThat(each.files)
                    .as("%s, which runs as its pack does", each.folder)
                    .doesNotContain(RUNS);
            each.files.stream()
                    .filter(file -> each.kind == Case.Kind.MODULE || file.contains("/"))
                    .forEach(file -> project.add(each.folder.resolve(file), each.placeOf(file)));
            if (each.files.contains("pom.xml")) {
                modules.append("<module>").append(each.folder.getFileName()).append("</module>");
            }
        }
        if (modules.length() > 0 && Files.exists(project.path("pom.xml"))) {
            project.replace("pom.xml", MODULES, "<modules>" + modules + "</modules>");
        }
        return project;
    }
}
