package dev.mutcrap.it.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Report;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What two runs of the same project must agree on. The killing test and the kind of kill are free to vary. */
final class Numbers {
    /** By the method's or mutant's name, which begins as in {@code app:app.Callee#add}. */
    private final Map<String, String> values = new TreeMap<>();

    private Numbers() {}

    Numbers(Report report) {
        report.methods()
                .forEach(method -> values.put(
                        Report.name(method) + method.get("descriptor").asText(),
                        Stream.of("line", "state", "complexity", "detected", "counted", "open", "score", "gate")
                                .map(field -> field + " " + method.path(field).asText())
                                .collect(Collectors.joining(", "))));
        Map<String, String> lines = report.mutants("line");
        report.mutants("counts").forEach((id, counts) -> values.put(id, counts + " on line " + lines.get(id)));
    }

    private static String trap(String name) {
        return name.replaceFirst("^\\w+:\\w+\\.(\\w+).*", "$1");
    }

    /** These numbers, but the other's for the traps of those edits. */
    Numbers with(Numbers other, Collection<Edit> edits) {
        Set<String> traps = edits.stream().map(edit -> edit.trap).collect(Collectors.toSet());
        Numbers mixed = new Numbers();
        mixed.values.putAll(values);
        mixed.values.keySet().removeIf(name -> traps.contains(trap(name)));
        other.values.forEach((name, value) -> {
            if (traps.contains(trap(name))) {
                mixed.values.put(name, value);
            }
        });
        return mixed;
    }

    /** The traps in which the other has detected more or fewer mutants of {@code add}. */
    Set<String> flippedIn(Numbers other) {
        return values.keySet().stream()
                .filter(name -> name.matches(".*#add\\(I+\\)I"))
                .filter(name -> !detected(name).equals(other.detected(name)))
                .map(Numbers::trap)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private String detected(String method) {
        return values.get(method).replaceFirst(".*detected (\\d+).*", "$1");
    }

    /** One line for each difference. */
    String differencesFrom(Numbers expected) {
        assertThat(expected.values).isNotEmpty();
        return Stream.concat(values.keySet().stream(), expected.values.keySet().stream())
                .distinct()
                .sorted()
                .filter(name -> !Objects.equals(values.get(name), expected.values.get(name)))
                .map(name -> name + ": " + values.get(name) + " instead of " + expected.values.get(name) + "\n")
                .collect(Collectors.joining());
    }
}
