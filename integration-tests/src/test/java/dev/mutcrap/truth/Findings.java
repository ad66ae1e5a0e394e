package dev.mutcrap.truth;

import dev.mutcrap.truth.Mutant.Claim;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Sets mutcrap's claims beside the build's answers. */
final class Findings {
    private enum Kind {
        DISAGREES("Disagreements"),
        TIMED_OUT("Timed out, in mutcrap or the build"),
        FLAKY("Flaky in the build"),
        OPEN("Left open by mutcrap"),
        ELSEWHERE("Not tried, since they stand for inlined copies, a folded body or a hidden version"),
        AGREES(""),
        NOT_CHOSEN("");

        private final String heading;

        Kind(String heading) {
            this.heading = heading;
        }
    }

    /** Empty for a mutant that was not tried. */
    private final Map<Mutant, List<Answer>> answers = new LinkedHashMap<>();

    Findings(List<Mutant> all) {
        all.forEach(mutant -> answers.put(mutant, List.of()));
    }

    void add(Mutant mutant, List<Answer> given) {
        answers.put(mutant, given);
    }

    boolean disagrees(Mutant mutant) {
        return kind(mutant) == Kind.DISAGREES;
    }

    boolean allAgree() {
        return of(Kind.DISAGREES).isEmpty();
    }

    private Kind kind(Mutant mutant) {
        Set<Answer> given = Set.copyOf(answers.get(mutant));
        if (mutant.elsewhere) {
            return Kind.ELSEWHERE;
        } else if (given.size() > 1) {
            return Kind.FLAKY;
        } else if (mutant.claim == Claim.OPEN) {
            return Kind.OPEN;
        } else if (mutant.claim == Claim.TIMED_OUT || given.contains(Answer.TIMED_OUT)) {
            return Kind.TIMED_OUT;
        } else if (given.isEmpty()) {
            return Kind.NOT_CHOSEN;
        }
        return given.contains(Answer.RED) == (mutant.claim == Claim.KILLED) ? Kind.AGREES : Kind.DISAGREES;
    }

    private List<Mutant> of(Kind kind) {
        return answers.keySet().stream().filter(it -> kind(it) == kind).collect(Collectors.toList());
    }

    String describe(Mutant mutant) {
        List<Answer> given = answers.get(mutant);
        String build = given.isEmpty()
                ? "not tried"
                : given.stream().map(Findings::words).collect(Collectors.joining(", "));
        return "mutcrap: " + words(mutant.claim) + "; build: " + build + "; " + mutant;
    }

    /** Detected of tried, by the build's answers alone. */
    void printMethods(PrintStream out) {
        out.printf("%nEach method's mutants that the build detects:%n");
        answers.keySet().stream()
                .filter(mutant -> !answers.get(mutant).isEmpty())
                .collect(Collectors.groupingBy(Mutant::owner, TreeMap::new, Collectors.toList()))
                .forEach((method, tried) -> out.printf(
                        "  %d/%d %s%n",
                        tried.stream()
                                .filter(it -> !answers.get(it).contains(Answer.GREEN))
                                .count(),
                        tried.size(),
                        method));
    }

    void print(PrintStream out) {
        for (Kind kind : Kind.values()) {
            List<Mutant> mutants = of(kind);
            if (!kind.heading.isEmpty() && !mutants.isEmpty()) {
                out.printf("%n%s: %d%n", kind.heading, mutants.size());
                mutants.forEach(mutant -> out.println("  " + describe(mutant)));
            }
        }
        out.printf("%n%-10s %7s %7s %7s %9s%n", "mutcrap", "all", "tried", "agree", "disagree");
        for (Claim claim : Claim.values()) {
            List<Mutant> mutants =
                    answers.keySet().stream().filter(it -> it.claim == claim).collect(Collectors.toList());
            out.printf(
                    "%-10s %7d %7d %7d %9d%n",
                    words(claim),
                    mutants.size(),
                    mutants.stream().filter(it -> !answers.get(it).isEmpty()).count(),
                    mutants.stream().filter(it -> kind(it) == Kind.AGREES).count(),
                    mutants.stream().filter(this::disagrees).count());
        }
    }

    private static String words(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
