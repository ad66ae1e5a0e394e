package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Result;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MinionSlotTest extends SlotTestBase {
    @Test
    void unmutatedTestsGetLessTimeTheMoreIsKnownOfThem() throws IOException {
        Scope slow = test("A.slow", 80);
        Scope quick = test("A.quick", 10);
        // Each run must give its turn at this file back.
        slow.traces.forEach(it -> it.writtenFiles.add("out.txt"));
        MinionSlot slot = slot();

        slot.runUnmutated(task, slow, id -> false);
        slot.runUnmutated(task, slow, id -> false);
        slot.runMutated(task, slow, id -> false, true);
        slot.runUnmutated(task, quick, id -> false);

        assertThat(minions.timeouts).containsExactly(26_000L, 3160L, 3160L, 23_240L);
    }

    @Test
    void aMutantInANewLoaderIsMeasuredAgainstThePassThere() throws IOException {
        test("A.slow", 1500);
        Scope fresh = Scope.ofClass(minions.fork, "A", Scope.Place.NEW_LOADER);
        MinionSlot slot = slot();

        slot.runMutated(task, fresh, id -> false, true);
        slot.runUnmutated(task, fresh, id -> false);
        slot.runMutated(task, fresh, id -> false, true);

        assertThat(minions.timeouts).containsExactly(7000L, 26_000L, 9000L);
    }

    @Test
    void theLogNamesAScopeByItsTestsAndItsPlace() {
        Scope one = test("A.one", 1);
        test("A.two", 1);
        minions.fork.suite.name = "unit";

        assertThat(List.of(
                        one,
                        Scope.ofTests(minions.fork, minions.fork.tracesOf("A")),
                        Scope.ofFork(minions.fork, Scope.Place.NEW_JVM)))
                .map(Scope::toString)
                .containsExactly(
                        "A.one in a shared jvm", "A.one and others in a shared jvm", "all tests of unit in a new jvm");
    }

    @ParameterizedTest
    @CsvSource({
        "SHARED_JVM, PASSED, 2000000000, false",
        "SHARED_JVM, PASSED, 2000000001, true",
        "SHARED_JVM, DIED, 1, true",
        "NEW_LOADER, PASSED, 1, true"
    })
    void theLogShowsRunsThatTakeLongOrNeedANewPlace(Scope.Place place, Result.Kind kind, long nanos, boolean logged) {
        Scope scope = Scope.ofClass(minions.fork, "A", place);

        assertThat(MinionSlot.isCostly(scope, new Result(kind, 0, nanos))).isEqualTo(logged);
    }
}
