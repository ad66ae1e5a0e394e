package dev.mutcrap.gradle.internal;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Task;
import org.gradle.api.tasks.testing.Test;

/** Describes test tasks as a job's suites, as far as no other task must run first. {@link SuiteInputs} has the rest. */
final class Suites {
    private final Job job;
    private final Task analysis;
    private final List<String> lenient = new ArrayList<>();
    private final List<String> strict = new ArrayList<>();

    Suites(Job job, Task analysis) {
        this.job = job;
        this.analysis = analysis;
    }

    void describe(List<TestRun> runs, Classpaths classpaths) {
        for (TestRun run : runs) {
            job.tests.suites.add(describe(run, classpaths.launcher(run)));
        }
        runs.stream()
                .flatMap(run -> Layouts.paths(run.classes.getFiles()).stream())
                .distinct()
                .forEach(job.tests.classes::add);
        // PIT's option is one for all suites, and a red test of a strict task must still stop the analysis.
        String option = PitOption.skipFailingTests.name();
        if (!lenient.isEmpty() && !job.pit.containsKey(option)) {
            if (strict.isEmpty()) {
                job.pit.put(option, List.of("true"));
            } else {
                job.tests.unapplied.add("ignoreFailures of " + String.join(", ", lenient) + " is not applied, because "
                        + strict.get(0) + " lacks it. To leave out all red tests, set pit.skipFailingTests.");
            }
        }
    }

    private Suite describe(TestRun run, TestRules.Launcher launcher) {
        Suite suite = new Suite();
        suite.name = run.name();
        suite.skipped = run.borrowed ? null : whySkipped(run.task);
        suite.rules.launcher = launcher;
        TaskRules.describe(run.task, suite.rules);
        TaskJvm.describe(run.task, suite);
        suite.reruns = new TaskRetries(run.task).count();
        if (suite.skipped == null || job.pit.containsKey(PitOption.targetTests.name())) {
            (run.ignoresFailures ? lenient : strict).add(run.task.getPath());
            nameWhatIsNotApplied(run.task);
        }
        return suite;
    }

    /** {@code -x test} is no reason: it says what this one build may spare, not which tests the project has. */
    private static String whySkipped(Test task) {
        if (!task.getEnabled()) {
            return task.getPath() + " is disabled";
        }
        return task.getDryRun().get() ? task.getPath() + " is a dryRun" : null;
    }

    private void nameWhatIsNotApplied(Test task) {
        if (TaskExtras.hasOwnActions(task)) {
            unapplied(
                    task,
                    "has a doFirst or doLast action, which mutcrap does not run. Set what its tests need outside that"
                            + " action, or in jvmArgumentProviders.");
        }
        if (TaskExtras.hasOwnType(task)) {
            unapplied(task, "is a subclass of Test, whose own code mutcrap does not run.");
        }
        List<String> missed = TaskExtras.missedBy(analysis, task);
        if (!missed.isEmpty()) {
            unapplied(
                    task,
                    "depends on " + String.join(", ", missed) + ", and mutcrapAnalyse does not. If its tests need that,"
                            + " add tasks.mutcrapAnalyse { dependsOn(\"" + String.join("\", \"", missed) + "\") }.");
        }
        if (new TaskRetries(task).isLimited()) {
            unapplied(task, "retries only some tests, but mutcrap retries all.");
        }
    }

    private void unapplied(Test task, String predicate) {
        String sentence = "The task " + task.getPath() + " " + predicate;
        if (!job.tests.unapplied.contains(sentence)) {
            job.tests.unapplied.add(sentence);
        }
    }
}
