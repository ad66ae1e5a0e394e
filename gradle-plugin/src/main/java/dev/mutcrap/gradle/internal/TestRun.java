package dev.mutcrap.gradle.internal;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.testing.Test;

/** Some tests, and the task that says how to run them. */
final class TestRun {
    final Test task;

    /** Whether the task runs other tests, and only lends its settings to these. */
    final boolean borrowed;

    /** As the build set it. Kotlin's {@code allTests} sets it later, and fails in the task's place. */
    final boolean ignoresFailures;

    final List<Compilation> compilations;
    final FileCollection classes;
    final FileTree candidates;
    final FileCollection classpath;

    TestRun(Test task, JvmProject jvm) {
        FileCollection none = task.getProject().files();
        this.task = task;
        borrowed = false;
        ignoresFailures = task.getIgnoreFailures();
        classes = task.getTestClassesDirs() == null ? none : task.getTestClassesDirs();
        candidates = task.getTestClassesDirs() == null ? none.getAsFileTree() : task.getCandidateClassFiles();
        classpath = task.getClasspath() == null ? none : task.getClasspath();
        List<Compilation> own = jvm.compilations().stream()
                .filter(it -> runs(task, it.classes()))
                .collect(Collectors.toList());
        compilations = own.isEmpty() ? List.of(jvm.compilation(Compilation.TEST)) : own;
    }

    /** For a source set that no task runs. */
    TestRun(SourceSet set, Test lender) {
        task = lender;
        borrowed = true;
        ignoresFailures = lender.getIgnoreFailures();
        compilations = List.of(new JavaCompilation(lender.getProject(), set));
        classes = set.getOutput().getClassesDirs();
        candidates = classes.getAsFileTree();
        classpath = set.getRuntimeClasspath();
    }

    static boolean runs(Test task, FileCollection classes) {
        return task.getTestClassesDirs() != null
                && !Collections.disjoint(task.getTestClassesDirs().getFiles(), classes.getFiles());
    }

    String name() {
        return borrowed ? compilations.get(0).name() : task.getName();
    }
}
