package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.testing.Test;
import org.junit.jupiter.api.BeforeEach;

/** Asks what the worker would be told of the tests of core, which have JUnit 4 in a folder. */
abstract class SuiteTestBase extends BuildTestBase {
    static final String CLASSES = "core/build/classes/java/test/";

    Test test;

    @BeforeEach
    void addJUnit() throws IOException {
        test = new TestTasks(core, new JavaProject(core)).usual();
        write("junit/org/junit/runner/Runner.class", "");
        core.getDependencies().add("testImplementation", core.files(path("junit")));
    }

    /** A second task, with a source set of its own, which the analysis runs after {@code test}. */
    Test addSlowTest() {
        SourceSet slow = Layouts.sourceSets(core).create("slow");
        core.getDependencies().add("slowImplementation", core.files(path("junit")));
        Test task = core.getTasks().register("slowTest", Test.class).get();
        task.setTestClassesDirs(slow.getOutput().getClassesDirs());
        task.setClasspath(slow.getRuntimeClasspath());
        block(core).getTestTasks().set(List.of("test", "slowTest"));
        return task;
    }

    Job job() {
        ProjectModel model = new ProjectModel(core);
        Job job = model.job();
        List<SuiteInputs> inputs = model.suiteInputs();
        for (int at = 0; at < inputs.size(); at++) {
            inputs.get(at)
                    .complete(
                            job.tests.suites.get(at),
                            job.tests,
                            main(core).getOutput().getClassesDirs(),
                            core.getObjects());
        }
        return job;
    }

    Suite suite() {
        return job().tests.suites.get(0);
    }

    List<String> unapplied() {
        return job().tests.unapplied;
    }

    void compiled(String... files) throws IOException {
        for (String file : files) {
            write(CLASSES + file, "");
        }
    }

    String paths(String... relative) {
        return String.join(
                File.pathSeparator, List.of(relative).stream().map(this::path).toArray(String[]::new));
    }
}
