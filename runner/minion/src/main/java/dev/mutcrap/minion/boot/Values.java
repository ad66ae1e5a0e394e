package dev.mutcrap.minion.boot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Notes where the profile meets a value for which a mutant would compute another. Each method takes copies of the operands of one
 * instruction and the first of its probes, and runs none of the project's code. Where the JVM cannot copy both operands, it gets
 * the first one itself, and returns it. It lies on the boot class path, so that every class loader sees it.
 */
public final class Values {
    /** The ways of a comparison. A set of them says when its instruction jumps. */
    public static final int LESS = 1;

    public static final int EQUAL = 2;
    public static final int GREATER = 4;

    /** In the same set: that the operands are worth a sample. */
    public static final int SAMPLED = 8;

    /** The probes of a comparison after its first, which is for equal operands. */
    public static final int JUMPS = 1;

    public static final int FALLS = 2;

    /** The probes of a result after its first, which is for one other than 0, false or null. */
    public static final int NOT_TRUE = 1;

    public static final int NOT_EMPTY = 2;

    /** Looking at values makes a loop dozens of times as slow, so it ends once a test has taken more steps than this. */
    public static final long MAX_STEPS = 5_000_000;

    static boolean areNoted = true;

    private Values() {}

    @Inlined
    private static boolean areWanted() {
        return Counting.isOn() && areNoted;
    }

    @Inlined
    public static void compare(int left, int right, int jumps, int probe) {
        if (areWanted()) {
            compareInts(left, right, jumps, probe);
        }
    }

    private static void compareInts(int left, int right, int jumps, int probe) {
        if ((jumps & SAMPLED) != 0) {
            Samples.offer(probe, left == right, left, right);
        }
        branch(left < right ? LESS : left == right ? EQUAL : GREATER, jumps, probe);
    }

    @Inlined
    public static void compare(int value, int jumps, int probe) {
        compare(value, 0, jumps, probe);
    }

    @Inlined
    public static void compare(Object left, Object right, int jumps, int probe) {
        if (areWanted()) {
            branch(left == right ? EQUAL : GREATER, jumps, probe);
        }
    }

    @Inlined
    public static void compare(Object value, int jumps, int probe) {
        compare(value, null, jumps, probe);
    }

    private static void branch(int way, int jumps, int probe) {
        note(way == EQUAL, probe);
        note(true, probe + ((way & jumps) != 0 ? JUMPS : FALLS));
    }

    /** For the instruction that compares two wide or fractional numbers just before a jump, whose probe it takes. */
    @Inlined
    public static long order(long left, long right, int probe) {
        if (areWanted()) {
            Samples.offer(probe, left == right, left, right);
        }
        return left;
    }

    @Inlined
    public static void order(float left, float right, int probe) {
        if (areWanted()) {
            Samples.offer(probe, left == right, bits(left), bits(right));
        }
    }

    @Inlined
    public static double order(double left, double right, int probe) {
        if (areWanted()) {
            Samples.offer(probe, left == right, bits(left), bits(right));
        }
        return left;
    }

    /** The operator is Java's, or {@code u} for the unsigned shift. It is held against the one that PIT puts in its place. */
    @Inlined
    public static void compute(int left, int right, int operator, int probe) {
        if (areWanted()) {
            computeInts(left, right, operator, probe);
        }
    }

    private static void computeInts(int left, int right, int operator, int probe) {
        boolean differs;
        switch (operator) {
            case '<':
            case '>':
                differs = left << right != left >> right;
                break;
            case 'u':
                differs = left << right != left >>> right;
                break;
            default:
                differs = (int) difference(left, right, operator) != 0 || dividesByZero(right, operator);
        }
        sample(differs, left, right, probe);
    }

    @Inlined
    public static long compute(long left, long right, int operator, int probe) {
        if (areWanted()) {
            sample(difference(left, right, operator) != 0 || dividesByZero(right, operator), left, right, probe);
        }
        return left;
    }

    @Inlined
    public static long compute(long left, int shift, int operator, int probe) {
        if (areWanted()) {
            sample(left << shift != (operator == 'u' ? left >>> shift : left >> shift), left, shift, probe);
        }
        return left;
    }

    @Inlined
    public static void compute(float left, float right, int operator, int probe) {
        if (areWanted()) {
            computeFloats(left, right, operator, probe);
        }
    }

    private static void computeFloats(float left, float right, int operator, int probe) {
        boolean adds = operator == '+' || operator == '-';
        float one = adds ? left + right : left * right;
        float other = adds ? left - right : operator == '%' ? left % right : left / right;
        sample(bits(one) != bits(other), bits(left), bits(right), probe);
    }

    @Inlined
    public static double compute(double left, double right, int operator, int probe) {
        if (areWanted()) {
            computeDoubles(left, right, operator, probe);
        }
        return left;
    }

    private static void computeDoubles(double left, double right, int operator, int probe) {
        boolean adds = operator == '+' || operator == '-';
        double one = adds ? left + right : left * right;
        double other = adds ? left - right : operator == '%' ? left % right : left / right;
        sample(bits(one) != bits(other), bits(left), bits(right), probe);
    }

    private static boolean dividesByZero(long right, int operator) {
        return right == 0 && (operator == '*' || operator == '/' || operator == '%');
    }

    /** The bits in which an operator's result and its replacement's differ. For two ints, the low ones are those of theirs. */
    private static long difference(long left, long right, int operator) {
        switch (operator) {
            case '+':
            case '-':
                return (left + right) ^ (left - right);
            case '*':
            case '/':
                return right == 0 ? 0 : (left * right) ^ (left / right);
            case '%':
                return right == 0 ? 0 : (left * right) ^ (left % right);
            case '^':
                return left | right;
            default:
                return left ^ right;
        }
    }

    /** For a result, and for a number that is negated. */
    @Inlined
    public static void value(int value, int probe) {
        if (areWanted()) {
            sample(value != 0, value, 0, probe);
            note(value != 1, probe + NOT_TRUE);
        }
    }

    @Inlined
    public static void value(long value, int probe) {
        if (areWanted()) {
            sample(value != 0, value, 0, probe);
        }
    }

    @Inlined
    public static void value(float value, int probe) {
        value(bits(value), probe);
    }

    @Inlined
    public static void value(double value, int probe) {
        value(bits(value), probe);
    }

    @Inlined
    public static void value(Object value, int probe) {
        if (areWanted()) {
            valueOfObject(value, probe);
        }
    }

    private static void valueOfObject(Object value, int probe) {
        note(value != null, probe);
        note(!Boolean.TRUE.equals(value), probe + NOT_TRUE);
        if (Hits.counts[probe + NOT_EMPTY] == 0) {
            note(value == null || !isEmpty(value), probe + NOT_EMPTY);
        }
    }

    /** Only the JDK's plain classes are asked: any other could run the project's code, or load what is lazy. */
    private static boolean isEmpty(Object value) {
        Class<?> type = value.getClass();
        if (type == ArrayList.class
                || type == LinkedList.class
                || type == HashSet.class
                || type == LinkedHashSet.class) {
            return ((Collection<?>) value).isEmpty();
        }
        if (type == HashMap.class || type == LinkedHashMap.class || type == TreeMap.class) {
            return ((Map<?, ?>) value).isEmpty();
        }
        return isPlainNumber(type) ? ((Number) value).doubleValue() == 0 : isEmptyConstant(value);
    }

    private static boolean isPlainNumber(Class<?> type) {
        return type == Integer.class
                || type == Long.class
                || type == Short.class
                || type == Double.class
                || type == Float.class;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isEmptyConstant(Object value) {
        return "".equals(value)
                || Boolean.FALSE.equals(value)
                || value == Optional.empty()
                || value == List.of()
                || value == Set.of()
                || value == Map.of()
                || value == Collections.emptyList()
                || value == Collections.emptySet()
                || value == Collections.emptyMap()
                || value.getClass().getName().startsWith("kotlin.collections.Empty");
    }

    private static long bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    private static void sample(boolean differs, long left, long right, int probe) {
        Samples.offer(probe, differs, left, right);
        note(differs, probe);
    }

    private static void note(boolean differs, int probe) {
        if (differs) {
            Hits.counts[probe] = 1;
        }
    }
}
