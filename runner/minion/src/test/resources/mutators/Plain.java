import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

public class Plain {
    enum Size { S, M, L }

    static int field;
    static int other;
    static final List<Object> log = new ArrayList<>();

    static String dense(int key) {
        switch (key) {
            case 1: return "one";
            case 2: case 3: return "few";
            case 4: throw new IllegalStateException();
            default: return "many";
        }
    }

    static String throwingDefault(int key) {
        switch (key) {
            case 1: return "one";
            case 1000: return "many";
            default: throw new IllegalStateException();
        }
    }

    static int withoutDefault(int key) {
        int sum = 0;
        switch (key) {
            case 1: sum += 1; break;
            case 2: sum += 2; break;
        }
        return sum;
    }

    static int text(String key) {
        switch (key) {
            case "Aa": return 1;
            case "BB": return 2;
            default: return 3;
        }
    }

    static int everyConstant(String name) {
        switch (Size.valueOf(name)) {
            case S: return 1;
            case M: return 2;
            case L: return 3;
            default: return 4;
        }
    }

    static int exhaustive(String name) {
        return switch (Size.valueOf(name)) {
            case S -> 1;
            case M, L -> 2;
        };
    }

    static Object alike(int key) {
        int a = 0, b = 0;
        switch (key) {
            case 1: return List.of("x", 100, a, field, new Object[0], (Supplier<String>) String::new, a++, "".trim());
            case 2: return List.of("y", 100, a, field, new Object[0], (Supplier<String>) String::new, a++, "".trim());
            case 3: return List.of("x", 101, a, field, new Object[0], (Supplier<String>) String::new, a++, "".trim());
            case 4: return List.of("x", 100, b, field, new Object[0], (Supplier<String>) String::new, a++, "".trim());
            case 5: return List.of("x", 100, a, other, new Object[0], (Supplier<String>) String::new, a++, "".trim());
            case 6: return List.of("x", 100, a, field, new String[0], (Supplier<String>) String::new, a++, "".trim());
            case 7: return List.of("x", 100, a, field, new Object[0], (Supplier<Object>) Object::new, a++, "".trim());
            case 8: return List.of("x", 100, a, field, new Object[0], (Supplier<String>) String::new, a--, "".trim());
            case 9: return List.of("x", 100, a, field, new Object[0], (Supplier<String>) String::new, a++, "".strip());
            default: return List.of("x", 100, a, field, new Object[0], (Supplier<String>) String::new, a++, "".trim());
        }
    }

    static float single(long item) { log.add("single"); return item; }
    static double wide() { log.add("wide"); return 1; }
    static int[] array() { log.add("array"); return null; }
    static Integer boxed() { log.add("boxed"); return 1; }

    static Object dropped(int item) {
        log.clear();
        AtomicLong count = new AtomicLong();
        count.addAndGet(item);
        log.add(count);
        single(item);
        wide();
        array();
        boxed().intValue();
        Supplier<Integer> size = log::size;
        return log.toString();
    }

    static Object used(int item) {
        List<Object> items = new ArrayList<>();
        items.add(0);
        boolean added = items.add(BigDecimal.ONE.add(BigDecimal.valueOf(item)));
        return items.toString() + added + items.contains(0) + List.copyOf(items).size() + createText();
    }

    static String createText() { return "!"; }

    static Object big(int number) {
        BigDecimal it = BigDecimal.valueOf(number);
        return it.divide(BigDecimal.TEN, 1, RoundingMode.UP) + " " + it.add(BigDecimal.ONE, MathContext.DECIMAL32) + " " + it.pow(2)
                + " " + Stream.of(it).reduce(BigDecimal.ONE, BigDecimal::add) + " " + Stream.of(1).reduce(2, Integer::max);
    }

    static int loops(int last) {
        int sum = 0;
        for (int each : List.of(1, last)) sum += each;
        for (int each : new int[] {10, 20}) sum += each;
        for (short each : new short[] {100}) sum += each;
        for (int at = 0; at < last; at++) sum += at * 1000;
        return sum;
    }
}
