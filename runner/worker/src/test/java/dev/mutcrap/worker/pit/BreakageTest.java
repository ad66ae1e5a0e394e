package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BreakageTest {
    @Test
    void aJUnitPlatformIdReadsAsClassAndMethod() {
        assertThat(Breakage.readable(
                        "a.BTest.[engine:junit-jupiter]/[class:a.BTest]/[nested-class:In]/[method:adds()]"))
                .isEqualTo("a.BTest > In > adds()");
    }

    @Test
    void aRedSuiteNamesTwentyTestsAndHowToSeeWhyTheyFail() {
        Set<String> failed = new TreeSet<>();
        IntStream.range(10, 30).forEach(number -> failed.add("a.Test" + number));
        assertThat(Breakage.redOnlyInPit(failed, Path.of("pit.log")))
                .startsWith("20 tests fail")
                .contains("a.Test29\nThey fail only", "verbose", "pit.log");

        failed.add("a.Test30");
        assertThat(Breakage.redOnlyInPit(failed, Path.of("pit.log"))).contains("a.Test29\n  and 1 more\n");
        assertThat(Breakage.redOnlyInPit(Set.of("a.Test"), Path.of("pit.log"))).startsWith("1 test fails");
    }

    @Test
    void aCrashGivesItsRootCauseWithoutPitsRequestForABugReport() {
        Exception failure = new IllegalStateException("outer", new IllegalStateException("No agent\n\nPlease copy"));

        assertThat(Breakage.crash(failure, Path.of("pit.log"))).startsWith("PIT could not finish: No agent\nCheck");
    }

    @Test
    void otherNamesStayAsTheyAre() {
        assertThat(Breakage.readable("a.BTest.adds[0](a.BTest)")).isEqualTo("a.BTest.adds[0](a.BTest)");
    }
}
