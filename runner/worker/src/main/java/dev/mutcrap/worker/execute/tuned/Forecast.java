package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.pit.Breakage;
import dev.mutcrap.worker.profile.TestTrace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Guesses from the profile how long each mutant will take, and which test that is owed to. */
final class Forecast {
    /** Building it, and launching its tests. */
    private static final long OVERHEAD_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private static final int RUNS_FOR_A_KILL = 3;

    /** So many mutants there are for each that faces all its tests. */
    private static final int MUTANTS_A_SURVIVOR = 5;

    private static final long LONG_NANOS = TimeUnit.SECONDS.toNanos(20);

    private final Map<TestTrace, Integer> mutants = new HashMap<>();
    private long total;

    /** Sets each task's {@link Task#expectedNanos}. */
    Forecast(List<Task> tasks, CoveringTests covering) {
        for (Task task : tasks) {
            task.expectedNanos = 0;
            if (task.recalled == null) {
                List<TestTrace> tests = covering.affectedBy(task)
                        .filter(it -> !task.sparing.hasPassed(it))
                        .collect(Collectors.toList());
                tests.forEach(test -> mutants.merge(test, 1, Integer::sum));
                long quickest =
                        tests.stream().mapToLong(it -> it.warmNanos).min().orElse(0);
                long all = tests.stream()
                        .mapToLong(it -> it.runsCodeOnce ? it.nanos : it.warmNanos)
                        .sum();
                task.expectedNanos = OVERHEAD_NANOS + RUNS_FOR_A_KILL * quickest + all / MUTANTS_A_SURVIVOR;
                total += task.expectedNanos;
            }
        }
    }

    /** The part of the whole run that is this task's. */
    double shareOf(Task task) {
        return task.expectedNanos / (double) Math.max(1, total);
    }

    /** A line about a test that is likely to take a third of a long run. */
    Optional<String> dominating() {
        ToLongFunction<TestTrace> cost = test -> test.warmNanos * mutants.get(test) / MUTANTS_A_SURVIVOR;
        return mutants.keySet().stream()
                .max(Comparator.comparingLong(cost))
                .filter(test -> cost.applyAsLong(test) > Math.max(LONG_NANOS, total / 3))
                .map(test -> String.format(
                        Locale.ROOT,
                        "One test is likely to dominate this run: %s takes %.1f s, and %d mutants reach it."
                                + " Make it quicker, or leave it out with PIT's excludedTestClasses.",
                        Breakage.readable(test.name).replaceAll("\\p{Cc}", " "),
                        test.warmNanos / 1e9,
                        mutants.get(test)));
    }
}
