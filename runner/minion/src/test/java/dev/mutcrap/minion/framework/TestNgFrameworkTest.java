package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestNgSamples.Configured;
import dev.mutcrap.minion.framework.TestNgSamples.Heir;
import dev.mutcrap.minion.framework.TestNgSamples.Later;
import dev.mutcrap.minion.framework.TestNgSamples.Listener;
import dev.mutcrap.minion.framework.TestNgSamples.Maker;
import dev.mutcrap.minion.framework.TestNgSamples.Outcomes;
import dev.mutcrap.minion.framework.TestNgSamples.Plain;
import dev.mutcrap.minion.framework.TestNgSamples.RedSetUp;
import dev.mutcrap.minion.framework.TestNgSamples.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestNgFrameworkTest {
    private static final String SUITE = "<suite name='all' parallel='methods'><parameter name='colour' value='red'/>"
            + "<listeners><listener class-name='" + Listener.class.getName() + "'/></listeners>"
            + "<test name='one'><classes><class name='" + Configured.class.getName() + "'/></classes></test>"
            + "<test name='two'><classes><class name='" + Setup.class.getName() + "'/></classes></test></suite>";

    private final TestRules surefire = Run.rules(TestRules.Launcher.TESTNG, TestRules.Tool.SUREFIRE);
    private final TestRules gradle = Run.rules(TestRules.Launcher.TESTNG, TestRules.Tool.GRADLE);

    private Run alone(Class<?> type, List<String> all) {
        return Run.of(surefire, all, (framework, run) -> framework.runClasses(Run.names(type), run));
    }

    @Test
    void oneTestRunsWithinTheSetUpOfOtherClasses() {
        List<String> all = Run.names(Setup.class, Plain.class, Heir.class);
        Run run = Run.of(surefire, Setup.class, Plain.class, Heir.class);

        assertThat(run.again(surefire, all, "query").marks)
                .containsExactlyInAnyOrder("suite", "before", "group", "up", "query", "down", "after");
        assertThat(run.again(surefire, all, "case 1").ran).containsExactly("cases", "cases");
        assertThat(alone(Plain.class, all).ran).containsExactly("query", "cases", "cases");
        assertThat(Path.of(TestNgSetup.configured(surefire).getOutputDirectory()))
                .doesNotExist();
    }

    @Test
    void setUpBelongsToWhatItPrepares() {
        Run run = Run.of(surefire, Setup.class, Plain.class);

        assertThat(run.place("suite")).isEqualTo(run.place("group")).isEqualTo(Place.OUTSIDE);
        assertThat(run.place("before")).isEqualTo(run.place("after")).isEqualTo(Run.wholeOf(Plain.class));
        assertThat(List.of(run.id("numbers"), run.id("up"), run.id("down"))).containsOnly(run.id("case 2"));
    }

    @Test
    void bothEndsOfADependencyRunTogether() {
        List<String> all = Run.names(Chain.class, Later.class, Heir.class);
        Run run = Run.of(surefire, Chain.class, Later.class, Heir.class);

        assertThat(run.place("first")).isEqualTo(run.place("second")).isEqualTo(Run.wholeOf(Chain.class));
        assertThat(run.again(surefire, all, "free").ran).containsExactly("free");
        assertThat(alone(Later.class, all).ran).containsExactlyInAnyOrder("first", "second", "third");
        assertThat(alone(Chain.class, all).ran).containsExactlyInAnyOrder("first", "second", "third", "free");
    }

    @Test
    void aFactorysTestsRunByTheirId() {
        List<String> all = Run.names(Maker.class, Heir.class);
        Run run = alone(Maker.class, all);

        assertThat(run.ran).containsExactly("made", "made");
        assertThat(run.again(surefire, all, "made 1").marks).containsExactlyInAnyOrder("made 1", "made 2");
        assertThat(alone(Heir.class, all).ran).containsExactly("inherited");
    }

    @Test
    void failsAsTheBuildDoes() {
        Run outcomes = Run.of(surefire, Outcomes.class);
        Run setUp = Run.of(surefire, RedSetUp.class);

        assertThat(outcomes.failed).containsExactly("Outcomes > fails");
        assertThat(outcomes.ran).containsExactlyInAnyOrder("flaky", "fails", "expects", "skips");
        assertThat(setUp.failed).containsExactly("RedSetUp > up");
        assertThat(setUp.ran).isEmpty();
        assertThat(Run.of(surefire, Later.class).failed).containsExactly("TestNG's launcher");
    }

    @Test
    void aSuiteFileKeepsItsParametersAndListenersButNotItsThreads(@TempDir Path folder) throws IOException {
        surefire.suiteFiles.add(
                Files.writeString(folder.resolve("suite.xml"), SUITE).toString());
        gradle.suiteXml = SUITE;
        for (TestRules rules : List.of(surefire, gradle)) {
            Run run = Run.of(rules, List.of(), (framework, reporter) -> framework.runClasses(null, reporter));
            Run again = run.again(rules, List.of(), "red");

            assertThat(run.ran).containsExactlyInAnyOrder("paint", "other", "own");
            assertThat(again.ran).containsExactly("paint");
            assertThat(again.marks)
                    .containsExactly(
                            "heard", "suite", "red", Thread.currentThread().getName());
        }
    }

    @Test
    void filtersByGroupAndName() {
        surefire.includedGroups.add("early.* AND NOT db");
        gradle.includedGroups.add("db");
        assertThat(Run.of(surefire, Chain.class).ran).containsExactly("first");
        assertThat(Run.of(gradle, Chain.class, Plain.class).ran).containsExactlyInAnyOrder("free", "query");

        surefire.includedGroups.clear();
        surefire.includedNames.add("*#query");
        gradle.excludedNames.add("*.free");
        assertThat(Run.of(surefire, Plain.class).marks).containsExactly("before", "up", "query", "down", "after");
        assertThat(Run.of(gradle, Chain.class, Plain.class).ran).containsExactly("query");
    }

    @Test
    void gradleMissesAClassThatOnlyInheritsFromAnAbstractOne() {
        assertThat(Run.of(gradle, Heir.class).ran).isEmpty();
        gradle.scanForTestClasses = false;
        assertThat(Run.of(gradle, Heir.class).ran).containsExactly("inherited");
    }

    @Test
    void takesListenersAndPitsMethods() {
        surefire.listeners.add(Listener.class.getName());
        surefire.includedMethods.add("free");

        assertThat(Run.of(surefire, Chain.class).marks).containsExactly("heard", "free");
    }

    @Test
    void onlySurefireHasAnOlderTestNgRunJUnitsClasses() {
        assertThat(TestNgFramework.runsJUnit(surefire, name -> true)).isTrue();
        assertThat(TestNgFramework.runsJUnit(gradle, name -> true)).isFalse();
        assertThat(TestNgFramework.runsJUnit(surefire, name -> name.startsWith("org.junit.")))
                .isFalse();
        assertThat(TestNgFramework.runsJUnit(surefire, name -> name.startsWith("org.testng.")))
                .isFalse();

        surefire.parameters.put("junit", "false");
        assertThat(TestNgFramework.runsJUnit(surefire, name -> true)).isFalse();
    }
}
