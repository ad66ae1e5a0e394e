package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.MutcrapException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.testing.Test;

/** Finds the tests that the analysis of one project runs. */
final class TestTasks {
    private final Project project;
    private final JvmProject jvm;

    TestTasks(Project project, JvmProject jvm) {
        this.project = project;
        this.jvm = jvm;
    }

    /** Those of the tasks with these {@code names}, else those of gradle-pitest-plugin's source sets, else the usual. */
    List<TestRun> suites(List<String> names, Optional<PitestPlugin> pitest) throws MutcrapException {
        List<SourceSet> sets = pitest.map(it -> it.sourceSets("testSourceSets")).orElse(List.of());
        if (names.isEmpty() && !sets.isEmpty()) {
            return sets.stream().map(this::suiteOf).collect(Collectors.toList());
        }
        for (String name : names) {
            requireSomewhere(name);
        }
        return (names.isEmpty() ? Stream.of(Compilation.TEST) : names.stream())
                .map(this::ownName)
                .distinct()
                .filter(this::has)
                .map(name -> new TestRun(named(name), jvm))
                .collect(Collectors.toList());
    }

    /** The names of the test tasks that none of {@code suites} stands for. They are not configured for this. */
    List<String> otherThan(List<TestRun> suites) {
        List<String> names = namesIn(project).stream().filter(this::has).collect(Collectors.toList());
        suites.stream().filter(run -> !run.borrowed).map(TestRun::name).forEach(names::remove);
        return names;
    }

    Test usual() {
        return named(jvm.usualTask());
    }

    /** Projects inherit the names, and not all have every kind of test. */
    private void requireSomewhere(String name) throws MutcrapException {
        if (!name.equals(Compilation.TEST)
                && project.getRootProject().getAllprojects().stream()
                        .noneMatch(it -> namesIn(it).contains(name))) {
            throw new MutcrapException("The setting testTasks names \"" + name
                    + "\", but no project has such a test task. Give some of: "
                    + String.join(", ", otherThan(List.of()))
                    + ".");
        }
    }

    /** A source set is run by the task of its name, as with test suites, else by any task that has it, else like the usual. */
    private TestRun suiteOf(SourceSet set) {
        String name = ownName(set.getName());
        Optional<Test> own = has(name)
                ? Optional.of(named(name))
                : List.copyOf(namesIn(project)).stream()
                        .map(this::named)
                        .filter(task -> TestRun.runs(task, set.getOutput().getClassesDirs()))
                        .findFirst();
        return own.map(task -> new TestRun(task, jvm)).orElseGet(() -> new TestRun(set, usual()));
    }

    private String ownName(String name) {
        return name.equals(Compilation.TEST) ? jvm.usualTask() : name;
    }

    private boolean has(String name) {
        return namesIn(project).contains(name) && !jvm.isForeign(name);
    }

    private Test named(String name) {
        return project.getTasks().withType(Test.class).getByName(name);
    }

    private static Set<String> namesIn(Project project) {
        return project.getTasks().withType(Test.class).getNames();
    }
}
