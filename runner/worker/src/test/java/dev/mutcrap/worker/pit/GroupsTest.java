package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GroupsTest {
    private static Job.Tests union(Groups... all) {
        Job.Tests tests = new Job.Tests();
        Groups.union(List.of(all)).addTo(tests);
        return tests;
    }

    @Test
    void tagsThatOneTaskExcludesAndAnotherIncludesBecomeAlternatives() {
        Job.Tests tests = union(
                new Groups(Set.of(), Set.of("slow", "manual"), true),
                new Groups(Set.of("slow"), Set.of("manual"), true));

        assertThat(tests.includedGroups).containsExactly("!(manual|slow)", "(slow)&!(manual)");
        assertThat(tests.excludedGroups).isEmpty();
    }

    @Test
    void aCategoryStaysOutUnlessSomeTaskAsksForIt() {
        Job.Tests tests = union(
                new Groups(Set.of(), Set.of("Slow", "Manual"), false), new Groups(Set.of("Slow"), Set.of(), false));

        assertThat(tests.includedGroups).isEmpty();
        assertThat(tests.excludedGroups).containsExactly("Manual");
    }

    @Test
    void aTaskWithoutAFilterLiftsThoseOfTheOthers() {
        Job.Tests tests = union(new Groups(Set.of("fast"), Set.of("slow"), true), new Groups(Set.of(), Set.of(), true));

        assertThat(tests.includedGroups).isEmpty();
        assertThat(tests.excludedGroups).isEmpty();
    }
}
