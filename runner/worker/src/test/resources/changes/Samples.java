// Each class is compiled by itself for each of its mutants, so keep them small. A loop logs, or a mutant would never end.
// A trailing comment is a line that some mutant must show, or `gone`, or `none:` and the mutators that show none there.
package samples;

import dev.mutcrap.worker.changes.Log;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

class Comparisons {
    public int shipping(int total, int free, int items) {
        if (total > free && items >= 2) { // if (total >= free && items >= 2) { // if (total > free && items < 2) {
            return 0;
        }
        return total; // return 0;
    }

    public int sign(int a, long b) {
        return a > 0 ? 1 : 0 < b ? 2 : a == b ? 3 : 4;
    }

    public boolean wide(int größe) {
		return "😀é".length() + größe > 2;
    }
}

class Booleans {
    public int flags(boolean a, boolean b, Object o) {
        if (!a || !(b && o != null)) return 1; // if (a || !(b && o != null)) return 1;
        return !(o instanceof String) == a ? 2 : o instanceof Integer ? 3 : 4;
    }

    public boolean mixed(boolean a, boolean b, int n) {
        boolean c = a & b, d = !c;
        return (n > 1 ? a : !b) && (c ^ d | a) && (d = Log.yes(b)) && d;
    }

    public int pattern(Object o) {
        return o instanceof String s && s.isEmpty() ? 1 : 2; // none: NegateConditionals
    }
}

class Floats {
    public int order(double a, double b) {
        if (a < b) return 1; // if (!(a < b)) return 1; // if (a <= b) return 1;
        if (!(a >= 1) || (float) b != 0) return 2;
        return 3;
    }
}

class Constants {
    static final int LIMIT = 2 * 2;
    static final boolean DEBUG = false;

    public int folded(int a) {
        final int two = 2;
        if (LIMIT > 3 && a > LIMIT - 1) return a * (LIMIT * two);
        if (DEBUG && a > 1 || a > 2) return 7; // none: ConditionalsBoundary NegateConditionals
        return a + (two + 1); // none: Math
    }

    public String joined(String s, int a) {
        Log.note(a + 1 + "x" + (a - 1) + a * 2);
        Log.note(s + (a + 1)); // none: Math
        s += a;
        return s + "!"; // return "";
    }
}

class Arithmetic {
    long count;

    public int bits(int a, int b) {
        Log.note(a & b & 6); // Log.note((a | b) & 6);
        Log.note(a ^ b | 5 | a >> 1 & b << 2);
        return ~a + -b+-a - (a >>> 28) % 3;
    }

    public long assigned(int i, char c) {
        i += 2; // i -= 2;
        count -= i--;
        count++;
        count <<= 1;
        Log.note(-c);
        return count / i; // long ignored = count / i; return 0L;
    }
}

class Loops {
    public int counted(int n) {
        int sum = 0;
        for (int i = 0; i < n; i += 2) sum += Log.of(i) + 1;
        do { sum -= Log.of(n--); } while (n > 3);
        return sum;
    }

    public void each(List<Integer> list, int[] array) {
        for (Integer it : list) { // for (Integer it : list) { if (true) break;
            Log.note(it); // gone
        }
        for (int it : array) if (it > 0) Log.note(it * 2);
    }
}

class Lines {
    public boolean spread(int a, int b) {
        if (a > 1 // none: ConditionalsBoundary NegateConditionals
                && b > 2
                || Log.yes(a == b)) {
            Log.text(
                    "a");
        }
        new StringBuilder()
                .append(Log.of(a))
                .append(b); // ;
        return Log.yes(a // none: ConditionalsBoundary NegateConditionals
                < b);
    }
}

class Returns {
    int[] sizes = {1};

    public int effects(int a, Integer boxed) {
        if (a == 0) return Log.of(a) + 1; // if (a == 0) { Log.of(a); return 0; }
        if (a == 1) return boxed;
        if (a == 2) return a++;
        return sizes[a - 3];
    }

    public boolean either(boolean a, String s) {
        return a && s.isEmpty(); // return a && s.isEmpty() || true;
    }
}

class Values {
    public List<Integer> list(List<Integer> it) { return it; } // public List<Integer> list(List<Integer> it) { return Collections.emptyList(); }
    public Set<Integer> set(int a) { return Set.of(a); }
    public Optional<String> optional(String s) { return Optional.ofNullable(s); }
    public Long boxed(long a) { return a; }
    public Boolean truth(boolean a) { return a; }
    public char letter(char c) { return c; }
    public double half(double a) { return a / 2; }
    public Object cast(Object o) { return (String) o; }
}

class Calls {
    final List<Object> seen = new ArrayList<>();

    public Object dropped(int a, String s) {
        seen.add(Log.text(s)); // Log.text(s);
        if (a > 1) seen.add(a); else Log.note(Log.of(a) + Log.of(2));
        Log.note(a > 2 ? Log.of(a) : 0);
        Log.note(1); Log.note(2);
        return seen;
    }

    public int checked(int a) {
        try {
            Log.risk(a); // if (false) Log.risk(a);
        } catch (IOException e) {
            return 1;
        }
        return 2;
    }
}

class Lambdas {
    public Object alike(List<Integer> list) {
        return list.stream().filter(it -> it > 0).filter(it -> it > 2).map(it -> it + 1).collect(Collectors.toList());
    }

    public boolean nested(int a, List<Integer> list) {
        IntPredicate small = it -> it < a && list.stream().anyMatch(other -> other < it);
        list.forEach(it -> Log.note(it)); // list.forEach(it -> { });
        return small.test(2);
    }

    public Object inferred(List<Integer> list) {
        return list.stream().map(it -> BigDecimal.valueOf(it)).map(it -> it.signum()).collect(Collectors.toList());
    }
}

class Finally {
    public int left(int a) {
        try {
            if (a == 0) return 1;
            Log.note(6 / (a - 1));
        } finally {
            if (a < 2) Log.note(a + 1);
        }
        return 2;
    }
}

class Switches {
    public int returned(int a) {
        switch (a) {
            case 1:
                return 10; // return 30;
            case 2:
            case 3:
                Log.note(a);
                return 20;
            default:
                return 30;
        }
    }

    public void broken(String s) {
        switch (s) {
            case "a":
                Log.note(1);
                break;
            case "bc":
                Log.note(2);
            case "":
                Log.note(3); // none: SwitchArm
        }
    }

    public int ruled(int a) {
        return switch (a) { // none: PrimitiveReturns
            case 1 -> 10; // case 1 -> 20;
            case 2 -> 20;
            case 3 -> {
                Log.note(a);
                yield 30;
            }
            default -> throw new IllegalArgumentException();
        };
    }
}

class Big {
    public Object sums(BigDecimal a, BigDecimal b) {
        Log.note(a.add(b).add(a.negate())); // Log.note(a.subtract(b).add(a.negate()));
        Log.note(a.divide(b, 2, RoundingMode.UP));
        return List.of(a, b).stream().reduce(BigDecimal.ONE, BigDecimal::add);
    }
}

class Initialisers {
    int shared = Log.of(2) + 1; // none: Math

    Initialisers() {}

    Initialisers(int a) {}

    public int get() {
        return shared;
    }
}

class Logged {
    static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("samples");

    public Object added(int a) {
        List<Integer> all = new ArrayList<>();
        if (!all.add(a)) LOG.fine("twice"); // if (!false) LOG.fine("twice");
        return all;
    }
}
