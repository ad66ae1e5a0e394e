package dev.mutcrap.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints how one contender's times and answers differ from another's. Each check returns whether they agree. */
final class Comparison {
    private static final List<String> DETECTED = List.of("KILLED", "TIMED_OUT", "MEMORY_ERROR");

    private final Contender from;
    private final Contender to;

    Comparison(Contender from, Contender to) {
        this.from = from;
        this.to = to;
    }

    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().collect(Collectors.toList());
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    /** The ratios are taken within each round, so that a drift in the machine's speed meets both sides. */
    void printTimes() {
        List<Double> ratios = IntStream.range(0, from.seconds.size())
                .mapToObj(round -> from.seconds.get(round) / to.seconds.get(round))
                .sorted()
                .collect(Collectors.toList());
        System.out.printf(
                Locale.ROOT,
                "%nFrom %s to %s: %.2fx as fast (%.2f to %.2f)%n",
                from.name,
                to.name,
                median(ratios),
                ratios.get(0),
                ratios.get(ratios.size() - 1));
    }

    void printTimesAndMutants() {
        printTimes();
        // Two partial runs need not pick the same mutants.
        if (!from.partial) {
            printMutants();
        }
    }

    private void printMutants() {
        Set<String> ran = to.answers.mutants.keySet();
        List<String> lines = new ArrayList<>();
        int inDetection = 0;
        for (String mutant : to.partial ? ran : union(ran, from.answers.mutants.keySet())) {
            String before = from.answers.mutants.getOrDefault(mutant, "absent");
            String after = to.answers.mutants.getOrDefault(mutant, "absent");
            boolean matters = DETECTED.contains(before) != DETECTED.contains(after);
            inDetection += matters ? 1 : 0;
            if (!before.equals(after)) {
                lines.add((matters ? "! " : "  ") + before + " -> " + after + "  " + mutant);
            }
        }
        System.out.printf(
                "In the last round %d outcomes differ, %d (marked !) in being detected%n", lines.size(), inDetection);
        lines.forEach(System.out::println);
    }

    boolean sameOffenders() {
        for (String method : union(from.answers.offenders, to.answers.offenders)) {
            boolean before = from.answers.offenders.contains(method);
            if (before != to.answers.offenders.contains(method)) {
                System.out.println("  fails only with " + (before ? from : to).name + ": " + method);
            }
        }
        return from.answers.offenders.equals(to.answers.offenders);
    }

    boolean sameMethods() {
        Set<String> all = union(from.answers.methods.keySet(), to.answers.methods.keySet());
        int differing = 0;
        for (String method : all) {
            String before = from.answers.methods.getOrDefault(method, "absent");
            String after = to.answers.methods.getOrDefault(method, "absent");
            if (!before.equals(after)) {
                System.out.printf("  %s%n    %s -> %s%n", method, before, after);
                differing++;
            }
        }
        System.out.printf("The numbers of %d of %d methods differ%n", differing, all.size());
        return differing == 0;
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        Set<String> all = new TreeSet<>(one);
        all.addAll(other);
        return all;
    }
}
