package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.MutcrapException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.testing.Test;

/** Finds the tests that the analysis of one project runs. */
final class TestTasks {
    private final Project project;

    TestTasks(Project project) {
        this.project = project;
    }

    /** Those of the tasks with these {@code names}, else those of gradle-pitest-plugin's source sets, else {@code test}. */
    List<TestRun> suites(List<String> names, Optional<PitestPlugin> pitest) throws MutcrapException {
        SourceSetContainer sets = Layouts.sourceSets(project);
        if (names.isEmpty()) {
            return pitest
                    .map(it -> it.sourceSets("testSourceSets"))
                    .orElse(List.of(sets.getByName(SourceSet.TEST_SOURCE_SET_NAME)))
                    .stream()
                    .map(this::suiteOf)
                    .collect(Collectors.toList());
        }
        List<TestRun> suites = new ArrayList<>();
        for (String name : names) {
            // Projects inherit the names, and not all have every kind of test.
            if (project.getRootProject().getAllprojects().stream()
                    .noneMatch(it -> namesIn(it).contains(name))) {
                throw new MutcrapException("The setting testTasks names \"" + name
                        + "\", but no project has such a test task. Give some of: "
                        + String.join(", ", namesIn(project))
                        + ".");
            }
            if (namesIn(project).contains(name)) {
                suites.add(new TestRun(named(name), sets));
            }
        }
        return suites;
    }

    /** A source set is run by the task of its name, as with test suites, else by any task that has it, else like {@code test}. */
    private TestRun suiteOf(SourceSet set) {
        Optional<Test> own = namesIn(project).contains(set.getName())
                ? Optional.of(named(set.getName()))
                : List.copyOf(namesIn(project)).stream()
                        .map(this::named)
                        .filter(task -> TestRun.runs(task, set))
                        .findFirst();
        return own.map(task -> new TestRun(task, Layouts.sourceSets(project)))
                .orElseGet(() -> new TestRun(set, named("test")));
    }

    Test named(String name) {
        return project.getTasks().withType(Test.class).getByName(name);
    }

    private static Set<String> namesIn(Project project) {
        return project.getTasks().withType(Test.class).getNames();
    }
}
