package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.Result;
import dev.mutcrap.minion.tuned.TestFailure;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What the user should know about tests that did not simply pass or fail. All threads share it. */
final class Remarks {
    private static final int MAX_NAMES = 10;
    private static final long LONG_MILLIS = 60_000;

    private final Set<String> ranAlone = new TreeSet<>();
    private final Set<String> flaky = new TreeSet<>();
    private final Set<String> unsteady = new TreeSet<>();
    private final Set<String> sometimes = new TreeSet<>();

    /** One test for each class. */
    private final Map<String, String> dependent = new TreeMap<>();

    /** By class, the time in the profile of the forks that its mutants have had to run whole. */
    private final Map<String, Long> wholeMillis = new TreeMap<>();

    private static String name(Scope scope, Result failure) {
        System.err.println("mutcrap: " + failure.kind + " for no sure reason: " + scope);
        if (!failure.failures.isEmpty()) {
            return failure.failures.get(0).name;
        }
        return scope.testClass.isEmpty() ? scope.fork.suite.name : scope.testClass;
    }

    synchronized void ranAll(Task task, Scope fork) {
        wholeMillis.merge(task.mutant.getClassName().asJavaName(), fork.fork.millis, Long::sum);
    }

    synchronized void ranAlone(Scope scope, Result failure) {
        ranAlone.add(name(scope, failure));
    }

    synchronized void dependsOnOthers(Scope scope, Result failure) {
        String name = name(scope, failure);
        // That tests do not pass in a class loader of ours is no fault of theirs.
        if (scope.place == Scope.Place.SHARED_JVM) {
            dependent.putIfAbsent(scope.testClass, name);
        }
    }

    /** As an earlier run has found. */
    synchronized void dependsOnOthers(String testClass, String test) {
        dependent.putIfAbsent(testClass, test);
    }

    synchronized Map<String, String> dependent() {
        return Map.copyOf(dependent);
    }

    synchronized void flaky(Result failure) {
        for (TestFailure each : failure.failures) {
            flaky.add(each.name);
            dependent.remove(each.test.testClass);
        }
    }

    synchronized void unsteady(Scope scope, Result failure) {
        unsteady.add(name(scope, failure));
    }

    synchronized void detectsAtTimes(Scope scope, Result failure) {
        sometimes.add(name(scope, failure));
    }

    /** What changes results is a warning, and what only costs time goes to the console. */
    synchronized void tell(Map<String, String> writers, Consumer<String> console, Consumer<String> warnings) {
        unsteady.removeAll(flaky);
        unsteady.removeAll(dependent.values());
        ranAlone.removeAll(flaky);
        ranAlone.removeAll(dependent.values());
        List<String> files = writers.entrySet().stream()
                .map(it -> it.getKey() + " (" + it.getValue() + ")")
                .collect(Collectors.toList());
        tell(console, "Tests would collide over a file of a fixed name, so they took turns: ", files, "");
        tell(
                console,
                "Some mutants needed all tests in a fresh class loader or JVM, as those in code that runs once do. That took long for: ",
                wholeMillis.keySet().stream()
                        .filter(it -> wholeMillis.get(it) > LONG_MILLIS)
                        .collect(Collectors.toList()),
                " Use fast, or exclude what only configures.");
        tell(console, "Tests failed beside other test JVMs, so they may collide, and ran alone: ", ranAlone, "");
        tell(
                warnings,
                "Tests fail without any mutant when they run alone or a second time, so more had to run with them: ",
                dependent.values(),
                " Make them independent of earlier runs.");
        tell(
                warnings,
                "Flaky tests pass and fail without any mutant, so they earn no kill: ",
                flaky,
                " Make them steady.");
        tell(
                warnings,
                "Flaky tests failed at times for no sure reason, which earned no kill: ",
                unsteady,
                " Make them steady.");
        tell(warnings, "Flaky tests detect a mutant in some runs only: ", sometimes, " Give them fixed inputs.");
    }

    private static void tell(Consumer<String> to, String finding, Collection<String> names, String advice) {
        if (!names.isEmpty()) {
            String more = names.size() > MAX_NAMES ? " and " + (names.size() - MAX_NAMES) + " more" : "";
            String listed = names.stream()
                    .limit(MAX_NAMES)
                    .map(name -> name.replaceAll("\\p{Cc}", " "))
                    .collect(Collectors.joining(", "));
            to.accept(finding + listed + more + "." + advice);
        }
    }
}
