package dev.mutcrap.gradle.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.Task;
import org.gradle.api.tasks.testing.Test;

/** Finds what a test task does beside running tests, which an analysis does not repeat. */
final class TaskExtras {
    /** The actions of these plugins only report, measure or retry. Gradle's own include the one that runs the tests. */
    private static final List<String> HARMLESS = List.of(
            "org.gradle.",
            "com.gradle.",
            "com.adarshr.gradle.testlogger.",
            "kotlinx.kover.",
            "org.jetbrains.kotlin.",
            "org.springframework.boot.");

    private static final String KOTLINS_TYPE = "org.jetbrains.kotlin.gradle.targets.jvm.tasks.KotlinJvmTest";

    private TaskExtras() {}

    static boolean hasOwnActions(Test task) {
        return task.getActions().stream()
                .map(action -> Fields.unwrap(Fields.unwrap(action, "action"), "closure")
                        .getClass()
                        .getName())
                .anyMatch(name -> HARMLESS.stream().noneMatch(name::startsWith));
    }

    /** Gradle runs a task as a subclass of its declared type. Kotlin's type only adds the target to the tests' names. */
    static boolean hasOwnType(Test task) {
        Class<?> type = task.getClass().getSuperclass();
        return type != Test.class && !type.getName().equals(KOTLINS_TYPE);
    }

    /** The paths of the tasks that its {@code dependsOn} names and the analysis does not wait for. */
    static List<String> missedBy(Task analysis, Test task) {
        // Isolated projects forbid asking for a task's dependencies, even if it has none.
        return task.getDependsOn().isEmpty() ? List.of() : notWaitedFor(analysis, task);
    }

    private static List<String> notWaitedFor(Task analysis, Test task) {
        Set<Task> named = new HashSet<>(task.getProject()
                .files()
                .builtBy(task.getDependsOn())
                .getBuildDependencies()
                .getDependencies(task));
        // Such a dependency only orders the tests.
        named.removeIf(Test.class::isInstance);
        Set<Task> seen = new HashSet<>();
        Deque<Task> open = new ArrayDeque<>(List.of(analysis));
        while (!named.isEmpty() && !open.isEmpty()) {
            Task next = open.pop();
            named.remove(next);
            // Another project's tasks may be running now.
            if (seen.add(next) && next.getPath().equals(task.getProject().absoluteProjectPath(next.getName()))) {
                open.addAll(next.getTaskDependencies().getDependencies(next));
            }
        }
        return named.stream().map(Task::getPath).sorted().collect(Collectors.toList());
    }
}
