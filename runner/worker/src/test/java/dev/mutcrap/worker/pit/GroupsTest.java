package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pitest.testapi.TestGroupConfig;

class GroupsTest {
    private static TestGroupConfig union(Groups... all) {
        return Groups.union(List.of(all)).forPit();
    }

    @Test
    void tagsThatOneTaskExcludesAndAnotherIncludesBecomeAlternatives() {
        TestGroupConfig tests = union(
                new Groups(Set.of(), Set.of("slow", "manual"), true),
                new Groups(Set.of("slow"), Set.of("manual"), true));

        assertThat(tests.getIncludedGroups()).containsExactly("!(manual|slow)", "(slow)&!(manual)");
        assertThat(tests.getExcludedGroups()).isEmpty();
    }

    @Test
    void aCategoryStaysOutUnlessSomeTaskAsksForIt() {
        TestGroupConfig tests = union(
                new Groups(Set.of(), Set.of("Slow", "Manual"), false), new Groups(Set.of("Slow"), Set.of(), false));

        assertThat(tests.getIncludedGroups()).isEmpty();
        assertThat(tests.getExcludedGroups()).containsExactly("Manual");
    }

    @Test
    void aTaskWithoutAFilterLiftsThoseOfTheOthers() {
        TestGroupConfig tests =
                union(new Groups(Set.of("fast"), Set.of("slow"), true), new Groups(Set.of(), Set.of(), true));

        assertThat(tests.getIncludedGroups()).isEmpty();
        assertThat(tests.getExcludedGroups()).isEmpty();
    }
}
