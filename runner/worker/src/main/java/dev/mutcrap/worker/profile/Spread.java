package dev.mutcrap.worker.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deals test classes to JVMs that profile them at the same time. */
final class Spread {
    /** A second JVM warms up meanwhile for the mutants. Each further one must have this much to do, about what its start costs. */
    private static final long START_NANOS = TimeUnit.SECONDS.toNanos(2);

    private Spread() {}

    /** At least one list, each in the order of {@code classes}. All that are no loners are in the first. */
    static List<List<String>> of(
            List<String> classes, Predicate<String> isLoner, ToLongFunction<String> nanos, int threads) {
        ToLongFunction<Set<String>> load =
                hand -> hand.stream().mapToLong(nanos).sum();
        long total = classes.stream().mapToLong(nanos).sum();
        List<Set<String>> hands = Stream.<Set<String>>generate(HashSet::new)
                .limit(Math.min(threads, Math.max(2, total / START_NANOS)))
                .collect(Collectors.toCollection(ArrayList::new));
        classes.stream().filter(isLoner.negate()).forEach(hands.get(0)::add);
        classes.stream()
                .filter(isLoner)
                .sorted(Comparator.comparingLong(nanos).reversed())
                .forEach(name ->
                        Collections.min(hands, Comparator.comparingLong(load)).add(name));
        hands.subList(1, hands.size()).removeIf(Set::isEmpty);
        return hands.stream()
                .map(hand -> classes.stream().filter(hand::contains).collect(Collectors.toList()))
                .collect(Collectors.toList());
    }
}
