package dev.mutcrap.minion.framework;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.JUnit4Samples.Aborted;
import dev.mutcrap.minion.framework.JUnit4Samples.Around;
import dev.mutcrap.minion.framework.JUnit4Samples.Base;
import dev.mutcrap.minion.framework.JUnit4Samples.Cases;
import dev.mutcrap.minion.framework.JUnit4Samples.Heir;
import dev.mutcrap.minion.framework.JUnit4Samples.Helper;
import dev.mutcrap.minion.framework.JUnit4Samples.Invalid;
import dev.mutcrap.minion.framework.JUnit4Samples.Listener;
import dev.mutcrap.minion.framework.JUnit4Samples.Old;
import dev.mutcrap.minion.framework.JUnit4Samples.OnlySuite;
import dev.mutcrap.minion.framework.JUnit4Samples.Plain;
import dev.mutcrap.minion.framework.JUnit4Samples.Red;
import dev.mutcrap.minion.framework.JUnit4Samples.Remote;
import dev.mutcrap.minion.framework.JUnit4Samples.Slow;
import dev.mutcrap.minion.framework.JUnit4Samples.Wrapped;
import dev.mutcrap.minion.framework.JUnit4Samples.Wrapper;
import java.util.List;
import org.junit.jupiter.api.Test;

class JUnit4FrameworkTest {
    private final TestRules surefire = Run.rules(TestRules.Launcher.JUNIT4, TestRules.Tool.SUREFIRE);
    private final TestRules gradle = Run.rules(TestRules.Launcher.JUNIT4, TestRules.Tool.GRADLE);

    @Test
    void plainMethodsRunByTheirIds() {
        Run run = Run.of(surefire, Plain.class, Old.class);

        assertThat(run.ran).containsExactlyInAnyOrder("one", "two", "testOld");
        assertThat(run.id("new")).isNotNull();
        assertThat(run.again(surefire, List.of(), "two", "old").marks).containsExactly("before", "new", "two", "old");
    }

    @Test
    void setUpCasesAndOtherRunnersBelongToTheClass() {
        Run run = Run.of(surefire, Plain.class, Cases.class, Wrapped.class, OnlySuite.class);

        assertThat(run.place("before")).isEqualTo(Run.wholeOf(Plain.class));
        assertThat(run.place("numbers")).isEqualTo(run.place("case 2")).isEqualTo(Run.wholeOf(Cases.class));
        assertThat(run.place("wrapped")).isEqualTo(Run.wholeOf(Wrapped.class));
        assertThat(run.place("old")).isEqualTo(Run.wholeOf(OnlySuite.class));
    }

    @Test
    void failsAsTheBuildDoes() {
        assertThat(Run.of(surefire, Aborted.class, Red.class, Invalid.class, Helper.class, Base.class).failed)
                .containsExactly("Red > fails", "Red", "Invalid > initializationError");
    }

    @Test
    void gradleFindsNoSuiteMethodUnlessItDoesNotScan() {
        assertThat(Run.of(gradle, OnlySuite.class, Helper.class, Base.class, Heir.class).ran)
                .containsExactly("inherited");
        gradle.scanForTestClasses = false;
        assertThat(Run.of(gradle, OnlySuite.class, Helper.class).ran).containsExactly("testOld", "initializationError");
    }

    @Test
    void surefireRunsAnAbstractEnclosedClassOnlyWithCategories() {
        assertThat(Run.of(surefire, Around.class).ran).isEmpty();
        surefire.excludedGroups.add(Remote.class.getName());
        assertThat(Run.of(surefire, Around.class).place("within")).isEqualTo(Run.wholeOf(Around.class));
    }

    @Test
    void surefiresCategoriesAreExpressionsOverAllInheritedOnes() {
        surefire.includedGroups.add(Slow.class.getName());
        assertThat(Run.of(surefire, Plain.class, Heir.class, Wrapped.class).ran).containsExactly("two", "inherited");
        surefire.includedGroups.set(0, Slow.class.getName() + " AND NOT Remote");
        assertThat(Run.of(surefire, Plain.class, Heir.class).ran).containsExactly("two");
    }

    @Test
    void pitsCategoriesNeedNoneOfSurefiresJars() {
        surefire.toolClasspath.clear();
        surefire.excludedGroups.add(Slow.class.getName());
        assertThat(Run.of(surefire, Plain.class, Heir.class).ran).containsExactly("one");
    }

    @Test
    void forGradleAClasssCategoryHidesTheInheritedOne() {
        gradle.includedGroups.add(Slow.class.getName());
        gradle.excludedGroups.add(Remote.class.getName());
        assertThat(Run.of(gradle, Plain.class, Heir.class, Wrapped.class).ran).containsExactly("two", "inherited");
    }

    @Test
    void filtersByName() {
        surefire.includedNames.add("*#one+each[1]");
        gradle.includedNames.addAll(List.of("*Plain.one", "*.each[1]"));

        // Only Gradle leaves out a runner that takes no filter.
        assertThat(Run.of(surefire, Plain.class, Cases.class, Wrapped.class).ran)
                .containsExactly("one", "each[1]", "wrapped");
        assertThat(Run.of(gradle, Plain.class, Cases.class, Wrapped.class).ran).containsExactly("one", "each[1]");
    }

    @Test
    void takesListenersAndPitsMethodsAndRunners() {
        surefire.listeners.add(Listener.class.getName());
        surefire.includedMethods.addAll(List.of("each", "wrapped"));
        surefire.excludedRunners.add(Wrapper.class.getName());

        assertThat(Run.of(surefire, Plain.class, Cases.class, Wrapped.class).marks)
                .containsExactly("heard", "numbers", "case 1", "case 2");
    }
}
