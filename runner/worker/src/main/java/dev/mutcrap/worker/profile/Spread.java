package dev.mutcrap.worker.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Deals test classes to JVMs that profile them at the same time. */
final class Spread {
    /** A second JVM warms up meanwhile for the mutants. Each further one must have this much to do, about what its start costs. */
    private static final long START_NANOS = TimeUnit.SECONDS.toNanos(2);

    private Spread() {}

    /** At least one list, each in the order of {@code classes}. All that are no loners are in the first. */
    static List<List<String>> of(
            List<String> classes, Predicate<String> isLoner, ToLongFunction<String> nanos, int threads) {
        long total = classes.stream().mapToLong(nanos).sum();
        long[] loads = new long[(int) Math.min(threads, Math.max(2, total / START_NANOS))];
        loads[0] = classes.stream().filter(isLoner.negate()).mapToLong(nanos).sum();
        Map<String, Integer> jvms = new HashMap<>();
        classes.stream()
                .filter(isLoner)
                .sorted(Comparator.comparingLong(nanos).reversed())
                .forEach(name -> {
                    int least = IntStream.range(0, loads.length)
                            .boxed()
                            .min(Comparator.comparingLong(at -> loads[at]))
                            .orElseThrow();
                    loads[least] += nanos.applyAsLong(name);
                    jvms.put(name, least);
                });
        Map<Integer, List<String>> hands = new TreeMap<>(Map.of(0, new ArrayList<>()));
        classes.forEach(name -> hands.computeIfAbsent(jvms.getOrDefault(name, 0), unused -> new ArrayList<>())
                .add(name));
        return List.copyOf(hands.values());
    }
}
