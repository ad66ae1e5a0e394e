package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.gradle.api.internal.tasks.testing.filter.TestFilterSpec;
import org.gradle.api.internal.tasks.testing.filter.TestSelectionMatcher;
import org.junit.jupiter.api.Test;

class GradleNamesTest {
    private static final List<String> CLASSES =
            List.of("a.b.FeeTest", "a.b.FeeTest$In", "a.FeeTest", "FeeTest", "a.b.Fee", "a.bc.Tax", "b", "Fee suite");
    private static final String[] METHODS = {null, "all", "all[0]", "all[1.5]", "b"};
    private static final List<String> PIECES =
            List.of("a.", "a.b.", "b", ".", "*", "*", "Fee", "FeeTest", "Test", "$In", ".all", "[0]", "[1.5]", "Tax");

    @Test
    void agreesWithGradlesOwnMatcher() {
        Random random = new Random(1);
        Set<Boolean> answers = new HashSet<>();
        for (int round = 0; round < 2_000; round++) {
            TestRules rules = Run.rules(TestRules.Launcher.PLATFORM, TestRules.Tool.GRADLE);
            List<List<String>> lists = List.of(rules.includedNames, rules.excludedNames, rules.commandLineNames);
            for (int left = 1 + random.nextInt(2); left > 0; left--) {
                lists.get(random.nextInt(3)).add(pattern(random));
            }
            GradleNames ours = new GradleNames(rules);
            TestSelectionMatcher gradles = new TestSelectionMatcher(new TestFilterSpec(
                    Set.copyOf(rules.includedNames),
                    Set.copyOf(rules.excludedNames),
                    Set.copyOf(rules.commandLineNames)));
            for (String name : CLASSES) {
                assertThat(ours.mayInclude(name)).as("%s %s", lists, name).isEqualTo(gradles.mayIncludeClass(name));
                for (String method : METHODS) {
                    boolean answer = gradles.matchesTest(name, method);
                    answers.add(answer);
                    assertThat(ours.matches(name, method))
                            .as("%s %s %s", lists, name, method)
                            .isEqualTo(answer);
                }
            }
        }
        assertThat(answers).hasSize(2);
    }

    private static String pattern(Random random) {
        StringBuilder pattern = new StringBuilder();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            pattern.append(PIECES.get(random.nextInt(PIECES.size())));
        }
        // Gradle crashes on some patterns with a bracket and no wildcard.
        return pattern.indexOf("[") >= 0 && pattern.indexOf("*") < 0 ? "*" + pattern : pattern.toString();
    }
}
