package dev.mutcrap.minion.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
    private static final int[] OPERANDS = {-2, -1, 0, 1, 2, 33};

    /** Each operator, with the one that PIT puts in its place. */
    private static final String REPLACED = "+- -+ */ /* %* &| |& ^& <> >< u<";

    @BeforeEach
    void clear() {
        Arrays.fill(Hits.counts, 0);
        Samples.prepare(3);
    }

    private int[] probesOf(Runnable instruction) {
        clear();
        instruction.run();
        return Arrays.copyOf(Hits.counts, 3);
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 0, 1, 0", "2, 2, 1, 0, 1", "3, 2, 0, 0, 1"})
    void aComparisonNotesEqualOperandsAndItsWay(int left, int right, int equal, int jumps, int falls) {
        assertThat(probesOf(() -> Values.compare(left, right, Values.LESS, 0))).containsExactly(equal, jumps, falls);
        assertThat(Samples.take()).isEmpty();

        Values.compare(left, right, Values.LESS | Values.SAMPLED, 0);
        assertThat(Samples.take()).containsExactly(0, left, right);
    }

    /** Null for a division by zero. */
    private static BigInteger exactly(long left, long right, char operator, int bits) {
        int shift = (int) right & (bits - 1);
        long unsigned = bits == Long.SIZE ? left : Integer.toUnsignedLong((int) left);
        Map<Character, LongSupplier> results = Map.ofEntries(
                Map.entry('+', () -> left + right),
                Map.entry('-', () -> left - right),
                Map.entry('*', () -> left * right),
                Map.entry('/', () -> left / right),
                Map.entry('%', () -> left % right),
                Map.entry('&', () -> left & right),
                Map.entry('|', () -> left | right),
                Map.entry('^', () -> left ^ right),
                Map.entry('<', () -> left << shift),
                Map.entry('>', () -> left >> shift),
                Map.entry('u', () -> unsigned >>> shift));
        try {
            long result = results.get(operator).getAsLong();
            return BigInteger.valueOf(bits == Long.SIZE ? result : (int) result);
        } catch (ArithmeticException byZero) {
            return null;
        }
    }

    @Test
    void wholeNumbersHitTheProbeExactlyWhereTheOtherOperatorGivesAnotherResult() {
        for (String pair : REPLACED.split(" ", -1)) {
            for (int left : OPERANDS) {
                for (int right : OPERANDS) {
                    char operator = pair.charAt(0);
                    IntFunction<Integer> expected = bits -> Objects.equals(
                                    exactly(left, right, operator, bits), exactly(left, right, pair.charAt(1), bits))
                            ? 0
                            : 1;
                    Runnable wide = "<>u".indexOf(operator) >= 0
                            ? () -> assertThat(Values.compute((long) left, right, operator, 0))
                                    .isEqualTo(left)
                            : () -> assertThat(Values.compute((long) left, (long) right, operator, 0))
                                    .isEqualTo(left);

                    assertThat(List.of(probesOf(() -> Values.compute(left, right, operator, 0))[0], probesOf(wide)[0]))
                            .as("%d %s %d", left, operator, right)
                            .containsExactly(expected.apply(Integer.SIZE), expected.apply(Long.SIZE));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3, +, 0, 0",
        "3, +, 1, 1",
        "3, -, 0, 0",
        "3, -, 1, 1",
        "3, *, 1, 0",
        "3, *, 2, 1",
        "3, /, -1, 0",
        "3, /, 2, 1",
        "0.5, %, 1, 0",
        "3, %, 1, 1"
    })
    void soDoFractions(float left, char operator, float right, int hit) {
        assertThat(probesOf(() -> Values.compute(left, right, operator, 0))[0]).isEqualTo(hit);
        clear();
        assertThat(Values.compute((double) left, (double) right, operator, 0)).isEqualTo(left);
        assertThat(Hits.counts[0]).isEqualTo(hit);
    }

    @Test
    void aResultIsHeldAgainstNullTrueAndEmpty() {
        assertThat(probesOf(() -> Values.value(null, 0))).containsExactly(0, 1, 1);
        assertThat(probesOf(() -> Values.value((Object) true, 0))).containsExactly(1, 0, 1);
        assertThat(probesOf(() -> Values.value("", 0))).containsExactly(1, 1, 0);
        assertThat(probesOf(() -> Values.value(0, 0))).containsExactly(0, 1, 0);
        assertThat(probesOf(() -> Values.value(1, 0))).containsExactly(1, 0, 0);
    }

    private boolean isEmpty(Object value) {
        return probesOf(() -> Values.value(value, 0))[Values.NOT_EMPTY] == 0;
    }

    @SuppressWarnings("JdkObsolete") // Users' code has LinkedList.
    private static List<Object> copiesOf(List<Integer> items, Map<Integer, Integer> entries) {
        return List.of(
                new ArrayList<>(items),
                new LinkedList<>(items),
                new HashSet<>(items),
                new LinkedHashSet<>(items),
                new HashMap<>(entries),
                new LinkedHashMap<>(entries),
                new TreeMap<>(entries));
    }

    @Test
    void theJdksPlainClassesCanBeEmpty() {
        assertThat(copiesOf(List.of(), Map.of())).allMatch(this::isEmpty);
        assertThat(List.of(0, 0L, (short) 0, 0.0, 0f, false, Optional.empty())).allMatch(this::isEmpty);
        assertThat(List.of(List.of(), Set.of(), Map.of())).allMatch(this::isEmpty);
        assertThat(List.of(Collections.emptyList(), Collections.emptySet(), Collections.emptyMap()))
                .allMatch(this::isEmpty);

        assertThat(copiesOf(List.of(1), Map.of(1, 1))).noneMatch(this::isEmpty);
        assertThat(List.of(1, 1L, 0.5, "a", true, Optional.of(0))).noneMatch(this::isEmpty);
    }

    @Test
    void anyOtherClassIsNotAsked() {
        assertThat(isEmpty(new ArrayDeque<>())).isFalse();
    }

    @Test
    void aTestThatComputesForLongIsNoLongerLookedAtButTheNextOneIs() {
        Runnable each = () -> {
            Values.compare(1, 1, Values.EQUAL, 0);
            Values.compare(this, this, Values.EQUAL, 0);
            Values.compute(1, 2, '+', 0);
            Values.compute(1L, 2L, '+', 0);
            Values.compute(1.0, 2.0, '+', 0);
            Values.value(2, 0);
            Values.value(this, 0);
        };
        StepCounter.begin(Long.MAX_VALUE, 0);
        while (StepCounter.steps() < Values.MAX_STEPS) {
            StepCounter.step();
        }
        int[] atTheLimit = probesOf(each);
        IntStream.range(0, 10_000).forEach(any -> StepCounter.step());
        int[] beyond = probesOf(each);
        StepCounter.begin(Long.MAX_VALUE, 0);

        assertThat(atTheLimit).containsOnly(1);
        assertThat(beyond).containsOnly(0);
        assertThat(probesOf(each)).containsOnly(1);
    }
}
