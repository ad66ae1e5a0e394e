package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.JupiterSamples.Aborted;
import dev.mutcrap.minion.framework.JupiterSamples.Concurrent;
import dev.mutcrap.minion.framework.JupiterSamples.Configured;
import dev.mutcrap.minion.framework.JupiterSamples.Kinds;
import dev.mutcrap.minion.framework.JupiterSamples.NeedsOneInstance;
import dev.mutcrap.minion.framework.JupiterSamples.Outer;
import dev.mutcrap.minion.framework.JupiterSamples.Red;
import dev.mutcrap.minion.framework.JupiterSamples.Template;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlatformFrameworkTest {
    private final TestRules surefire = Run.rules(TestRules.Launcher.PLATFORM, TestRules.Tool.SUREFIRE);
    private final TestRules gradle = Run.rules(TestRules.Launcher.PLATFORM, TestRules.Tool.GRADLE);

    @Test
    void aMethodWithAllItsCasesIsOneTest() {
        Run run = Run.of(surefire, Kinds.class, Outer.class);

        assertThat(run.ran).hasSize(7);
        assertThat(run.id("case 1")).isEqualTo(run.id("case 2")).doesNotContain("#");
        assertThat(run.testClass("inner")).isEqualTo(Outer.class.getName());
        assertThat(run.again(surefire, List.of(), "case 1").marks)
                .containsExactly("before", "case 1", "case 2", "after");
        assertThat(run.again(surefire, List.of(), "made", "inner").marks)
                .containsExactlyInAnyOrder("before", "made", "after", "inner");
    }

    @Test
    void setUpTearDownAndTemplatesBelongToTheClass() {
        Run run = Run.of(surefire, Kinds.class, Template.class);

        assertThat(run.place("before")).isEqualTo(run.place("after")).isEqualTo(Run.wholeOf(Kinds.class));
        assertThat(run.place("each 2")).isEqualTo(Run.wholeOf(Template.class));
    }

    @Test
    void failsAsTheBuildDoes() {
        Run run = Run.of(surefire, Aborted.class, Red.class);

        assertThat(run.failed).containsExactly("Red > fails()", "Red");
        assertThat(run.ran).containsExactlyInAnyOrder("fails()", "aborts()");
    }

    @Test
    void aMissingClassFailsButAMissingTestReportsNothing() {
        String gone = Run.of(surefire, Kinds.class).id("plain").replace("plain", "gone");
        Run test = Run.of(surefire, List.of(), (it, run) -> it.runTests(Run.names(Kinds.class), List.of(gone), run));
        Run type = Run.of(surefire, List.of(), (it, run) -> it.runClasses(List.of("a.Gone"), run));

        assertThat(test.ran).isEmpty();
        assertThat(test.failed).isEmpty();
        assertThat(type.failed).isNotEmpty();
    }

    @Test
    void aTestOfASuiteKeepsTheSuitesConfiguration() {
        Run run = Run.of(surefire, Configured.class, Outer.class);
        Run again = run.again(surefire, List.of(), "first");

        assertThat(run.testClass("first")).isEqualTo(Configured.class.getName());
        assertThat(again.ran).containsExactly("first()");
        assertThat(again.failed).isEmpty();
    }

    @Test
    void takesTheBuildsParametersButNotItsThreads() {
        assertThat(Run.of(surefire, NeedsOneInstance.class).failed).isNotEmpty();
        surefire.parameters.put("junit.jupiter.testinstance.lifecycle.default", "per_class");
        surefire.parameters.put("junit.jupiter.execution.parallel.enabled", "true");

        Run run = Run.of(surefire, NeedsOneInstance.class, Concurrent.class);

        assertThat(run.failed).isEmpty();
        assertThat(run.marks).contains(Thread.currentThread().getName());
    }

    @Test
    void vintageGivesIdsToPlainMethodsOnly() {
        Run run = Run.of(surefire, JUnit4Samples.Plain.class, JUnit4Samples.Cases.class, JUnit4Samples.Wrapped.class);

        assertThat(run.again(surefire, List.of(), "one").ran).containsExactly("one");
        assertThat(run.place("case 1")).isEqualTo(Run.wholeOf(JUnit4Samples.Cases.class));
        assertThat(run.place("wrapped")).isEqualTo(Run.wholeOf(JUnit4Samples.Wrapped.class));
    }

    @Test
    void filtersByTagEngineAndRunner() {
        surefire.includedGroups.add("!slow");
        surefire.excludedRunners.add("org.junit.runners.Parameterized");
        assertThat(Run.of(surefire, Outer.class, JUnit4Samples.Cases.class, JUnit4Samples.Old.class).marks)
                .containsExactlyInAnyOrder("quick", "inner", "old");
        surefire.excludedEngines.add("junit-vintage");
        assertThat(Run.of(surefire, Outer.class, JUnit4Samples.Old.class).marks).containsExactly("quick", "inner");
    }

    @Test
    void filtersBySurefiresAndPitsMethods() {
        surefire.excludedNames.add("*Outer#qu*");
        assertThat(Run.of(surefire, Outer.class).marks).containsExactly("slow", "inner");
        surefire.includedMethods.addAll(List.of("inner", "quick"));
        assertThat(Run.of(surefire, Outer.class).marks).containsExactly("inner");
    }

    @Test
    void gradleTakesNestedTestsWithTheirOuterClassButNotWithItsMethod() {
        gradle.includedNames.add("*$Outer");
        assertThat(Run.of(gradle, Outer.class, Kinds.class).marks).containsExactlyInAnyOrder("slow", "quick", "inner");
        gradle.commandLineNames.add("*Outer.qu*");
        assertThat(Run.of(gradle, Outer.class).marks).containsExactly("quick");
    }

    @Test
    void gradle9MatchesANestedMethodAgainstTheOuterClassToo() {
        gradle.includedNames.add("*$Outer.inner");
        assertThat(Run.of(gradle, Outer.class).marks).containsExactly("inner");
        gradle.toolVersion = "8.11.1";
        assertThat(Run.of(gradle, Outer.class).marks).isEmpty();
    }

    @Test
    void onlySurefireSelectsAnInnerClassByItself() {
        Run run = Run.of(surefire, Outer.Inner.class, Template.class);

        assertThat(run.marks).contains("inner").doesNotContain("quick");
        assertThat(run.testClass("inner")).isEqualTo(Outer.Inner.class.getName());
        assertThat(Run.of(gradle, Outer.Inner.class).marks).isEmpty();
    }

    @Test
    void spocksThreadsAreSwitchedOff() {
        System.setProperty("spock.parallel.enabled", "true");
        try {
            Run.of(surefire, Outer.class);

            assertThat(System.getProperty("spock.parallel.enabled")).isEqualTo("false");
        } finally {
            System.clearProperty("spock.parallel.enabled");
        }
    }
}
