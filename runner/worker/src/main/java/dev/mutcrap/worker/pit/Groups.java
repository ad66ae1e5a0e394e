package dev.mutcrap.worker.pit;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.pitest.testapi.TestGroupConfig;

/** The tags, categories or groups that a suite includes and excludes. No includes means all. */
final class Groups {
    private final Set<String> included;
    private final Set<String> excluded;

    /** Whether they are the JUnit Platform's tag expressions. */
    private final boolean expressions;

    Groups(Collection<String> included, Collection<String> excluded, boolean expressions) {
        this.included = new TreeSet<>(included);
        this.excluded = new TreeSet<>(excluded);
        this.expressions = expressions;
    }

    /** Selects every test that any of them selects. Only tag expressions can say so exactly. */
    static Groups union(List<Groups> all) {
        if (all.size() == 1) {
            return all.get(0);
        }
        if (all.isEmpty() || all.stream().anyMatch(it -> it.included.isEmpty() && it.excluded.isEmpty())) {
            return new Groups(Set.of(), Set.of(), false);
        }
        if (all.stream().allMatch(it -> it.expressions)) {
            return new Groups(all.stream().map(Groups::expression).collect(Collectors.toSet()), Set.of(), true);
        }
        Groups union = new Groups(Set.of(), Set.of(), false);
        all.forEach(it -> union.excluded.addAll(it.excluded));
        // A group stays out unless some suite asks for it, by name or by asking for all.
        for (Groups one : all) {
            union.excluded.removeIf(
                    group -> !one.excluded.contains(group) && (one.included.isEmpty() || one.included.contains(group)));
        }
        if (all.stream().noneMatch(it -> it.included.isEmpty())) {
            all.forEach(it -> union.included.addAll(it.included));
        }
        return union;
    }

    private String expression() {
        if (excluded.isEmpty()) {
            return anyOf(included);
        }
        return (included.isEmpty() ? "" : anyOf(included) + "&") + "!" + anyOf(excluded);
    }

    private static String anyOf(Set<String> tags) {
        return "(" + String.join("|", tags) + ")";
    }

    TestGroupConfig forPit() {
        return new TestGroupConfig(List.copyOf(excluded), List.copyOf(included));
    }
}
