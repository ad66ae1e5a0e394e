package dev.mutcrap.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestFailure;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TestTraceTest extends ProfileTestBase {
    private static TestTrace trace(Stretch... stretches) {
        TestTrace trace = new TestTrace(stretches[0].test, "");
        Stream.of(stretches).forEach(trace::add);
        return trace;
    }

    private boolean runsCodeOnce(TestTrace first, Stretch again) {
        first.compareWith(trace(again), trace(stretch("", block(0), block(1))), probes);
        return first.runsCodeOnce;
    }

    @Test
    void theStretchesOfAClassAddUp() {
        TestTrace trace = trace(stretch("A", 2, 5), stretch("A"), stretch("A", 3, 5));

        assertThat(trace.probes).containsExactly(2, 3, 5);
        assertThat(IntStream.rangeClosed(2, 5).mapToLong(trace::hits)).containsExactly(1L, 1L, 0L, 2L);
        assertThat(trace.nanos).isEqualTo(3_000_000);
    }

    @Test
    void codeRunsOnceIfASecondRunLeavesItOutOrThereIsNone() {
        assertThat(runsCodeOnce(trace(stretch("A.a", block(0), block(1))), stretch("A.a", block(0))))
                .isTrue();
        assertThat(runsCodeOnce(trace(stretch("A.a", block(0))), stretch("A.a", block(0), block(1))))
                .isFalse();

        TestTrace alone = trace(stretch("A.a"));
        alone.compareWith(null, alone, probes);
        assertThat(alone.runsCodeOnce).isTrue();
    }

    @Test
    void aSecondRunShowsWhatIsHitOnlyAtFirstUnlessItFailsOrIsCutOff() {
        Stretch failing = stretch("A.a");
        failing.failures.add(new TestFailure(failing.test, "a", Failure.of(new AssertionError()), ""));
        Stretch cutOff = stretch("A.a");
        cutOff.cutOff = true;

        assertThat(Stream.of(stretch("A.a", block(0)), failing, cutOff).map(again -> {
                    TestTrace first = trace(stretch("A.a", block(0), block(2)));
                    runsCodeOnce(first, again);
                    return first.hitsOnlyAtFirst(block(0)) + " " + first.hitsOnlyAtFirst(block(2));
                }))
                .containsExactly("false true", "false false", "false false");
    }

    @Test
    void whatOnlyAnInitialiserRanDoesNotCount() {
        Stretch initialising = stretch("A", block(1));
        initialising.inInitialisers = new int[] {block(1), 1};

        assertThat(runsCodeOnce(trace(initialising), stretch("A"))).isFalse();
        assertThat(runsCodeOnce(trace(initialising, stretch("A", block(1))), stretch("A")))
                .isTrue();
    }

    @Test
    void allSecondRunsStandInForOneThatWasCutOff() {
        TestTrace first = trace(stretch("A.a", block(0), block(1)));
        Stretch again = stretch("A.a");
        again.nanos = 5;
        again.cutOff = true;

        assertThat(runsCodeOnce(first, again)).isFalse();
        assertThat(first.warmNanos).isEqualTo(first.nanos);
    }

    @Test
    void theValuesOfBothRunsCountAndTheQuickerTime() {
        int value = probes.ofValue(mutants("MATH").get(0)).getAsInt();
        int other = probes.ofValue(mutants("MATH").get(1)).getAsInt();
        TestTrace first = trace(stretch("A.a", value));
        Stretch again = stretch("A.a", block(0), other);
        again.nanos = 5;

        assertThat(runsCodeOnce(first, again)).isFalse();
        assertThat(first.probes).containsExactly(value, other);
        assertThat(first.warmNanos).isEqualTo(5);
    }
}
