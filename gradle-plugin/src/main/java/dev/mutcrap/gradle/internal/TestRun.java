package dev.mutcrap.gradle.internal;

import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.testing.Test;

/** Some tests, and the task that says how to run them. */
final class TestRun {
    final Test task;

    /** Whether the task runs other tests, and only lends its settings to these. */
    final boolean borrowed;

    final List<SourceSet> sourceSets;
    final FileCollection classes;
    final FileTree candidates;
    final FileCollection classpath;

    TestRun(Test task, SourceSetContainer all) {
        FileCollection none = task.getProject().files();
        this.task = task;
        borrowed = false;
        classes = task.getTestClassesDirs() == null ? none : task.getTestClassesDirs();
        candidates = task.getTestClassesDirs() == null ? none.getAsFileTree() : task.getCandidateClassFiles();
        classpath = task.getClasspath() == null ? none : task.getClasspath();
        List<SourceSet> sets = all.stream().filter(set -> runs(task, set)).collect(Collectors.toList());
        sourceSets = sets.isEmpty() ? List.of(all.getByName(SourceSet.TEST_SOURCE_SET_NAME)) : sets;
    }

    /** For a source set that no task runs. */
    TestRun(SourceSet set, Test lender) {
        task = lender;
        borrowed = true;
        sourceSets = List.of(set);
        classes = set.getOutput().getClassesDirs();
        candidates = classes.getAsFileTree();
        classpath = set.getRuntimeClasspath();
    }

    static boolean runs(Test task, SourceSet set) {
        Set<File> folders = set.getOutput().getClassesDirs().getFiles();
        return task.getTestClassesDirs() != null
                && !Collections.disjoint(task.getTestClassesDirs().getFiles(), folders);
    }

    String name() {
        return borrowed ? sourceSets.get(0).getName() : task.getName();
    }
}
