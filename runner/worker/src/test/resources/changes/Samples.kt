// The comments are as in Samples.java.
package samples

import dev.mutcrap.worker.changes.Log
import java.math.BigDecimal

class Comparisons {
    fun both(a: Int, b: Long) = if (a > 0 && b <= 5) 1 else if (0 < a) 2 else 3
    fun floats(a: Double, b: Double): Boolean = a < b // fun floats(a: Double, b: Double): Boolean = !(a < b)
    fun compared(price: BigDecimal, limit: BigDecimal) = price > limit
}

class Booleans {
    fun flags(a: Boolean, b: Boolean, s: String): Int {
        if (!a || !(b && s != "a")) return 1 // if (a || !(b && s != "a")) return 1
        return if (s.isNotEmpty() && !s.isBlank()) 2 else 3
    }

    fun boxed(a: Int?) = if (a == 3) 1 else 2 // none: NegateConditionals
    fun safe(s: String?) = s?.length ?: -1 // none: NegateConditionals
}

class Ranges {
    fun digit(c: Char) = if (c in '0'..'9') 1 else 2 // fun digit(c: Char) = if (c > '0' && c <= '9') 1 else 2
    fun outside(a: Int, b: Int) = a !in 1 until b
    fun once(a: Int, b: Int) = Log.of(a) in 1..b
}

class BigRanges {
    fun big(a: BigDecimal) = a in BigDecimal.ONE..BigDecimal.TEN
    fun listed(a: Int, list: List<Int>) = if (a + 1 in list.drop(a + 2)) 1 else 2
}

class Preconditions {
    fun required(a: Int, s: String?) {
        require(a > 0) { "small" }
        check(s != null) // none: NegateConditionals
        Log.note(s.length)
    }
}

class Arithmetic {
    private var count = 0L

    fun bits(a: Int, b: Int) = (a and b or 4 shl 1) - -a * 2
    fun digit(c: Char, d: Char) = (c - '0') * (c - d)

    fun assigned(a: Int): Long {
        var i = a
        i += 2 // i -= 2
        count -= i--
        count--
        return count + i
    }
}

class Constants {
    fun folded(a: Int) = a * (LIMIT * 2) // none: Math
    fun joined(s: String, a: Int) = s + (a + 1) + "${a - 1}"

    private companion object {
        const val LIMIT = 3
    }
}

class Loops {
    fun each(list: List<Int>) {
        for (it in list) { // for (it in list) { break;
            Log.note(it) // gone
        }
    }

    fun counted(n: Int, array: IntArray) {
        for (i in 0 until n) Log.note(i) // for (i in 0..n) Log.note(i) // none: Increments NegateConditionals
        for (i in array.indices) Log.note(array[i]) // none: Increments NegateConditionals
    }
}

class Casts {
    fun length(o: Any?) = if (o is BigDecimal) o.signum() else -1 // fun length(o: Any?) = if (o !is BigDecimal) (o as BigDecimal).signum() else -1
    fun unused(o: Any?) = if (o is String) 1 else 2
    fun chained(s: String?) = s != null && s.length > 1 // fun chained(s: String?) = s == null && s!!.length > 1

    fun later(s: String?): Int {
        if (s == null) return -1 // none: NegateConditionals
        return s.length
    }
}

class Receivers {
    fun signum(o: Any?) = o.sign()
    private fun Any?.sign(): Int = if (this is BigDecimal && signum() > 0) scale() + 5 else refuse()
    private fun refuse(): Nothing = throw IllegalStateException()
}

class Returns {
    fun plain(total: Int): Int {
        return total // return 0
    }

    fun effects(a: Int): Long = Log.of(a) + 1L // fun effects(a: Int): Long = (Log.of(a) + 1L).let { 0L }
    fun list(a: Int): MutableList<Int> = ArrayList(a)
    fun inferred(o: Any?) = o
    fun nullable(o: Any?): Any? = o
    fun letter(c: Char): Char = c

    fun spread(a: Int): Int {
        return when { // return 0 * when {
            a > 1 -> Log.of(a)
            else -> 7
        }
    }
}

class Calls {
    private val seen = ArrayList<Any?>()

    fun dropped(a: Int, s: String?): Any {
        seen.add(Log.text(s)) // Log.text(s)
        if (a == 1) seen.add(a) else Log.note(Log.of(a) + Log.of(2))
        seen += a
        seen[0] = Log.of(3)
        s?.let { Log.note(it) } // none: NegateConditionals
        return seen
    }

    fun body(a: Int) = Log.note(a) // fun body(a: Int) = Unit
}

class Lambdas {
    fun inlined(list: List<Int>): List<Int> = list.filter { it > 0 }.map { it * 2 }
    fun kept(list: List<Int>): Int = list.asSequence().filter { it > 0 }.filter { it > 2 }.count()
}

class Inline {
    inline fun clamp(a: Int) = if (a > 3) 3 else a + 1

    private fun caller(a: Int) = clamp(a) // none: ConditionalsBoundary Math NegateConditionals
}

class Finally {
    fun left(a: Int): Int {
        try {
            if (a == 0) return 1
            Log.note(6 / a)
        } finally {
            if (a < 2) Log.note(a)
        }
        return 2
    }
}

class Whens {
    fun switched(a: Int): Int = when (a) {
        1 -> 10 // 1 -> 30
        2, 3 -> Log.of(20)
        else -> 30
    } // }.let { 0 }

    fun chained(o: Any?): String = when (o) {
        is BigDecimal -> o.toPlainString()
        "a" -> "letter" // "a" -> "83"
        else -> "other"
    }
}

class Conditions {
    fun open(a: Int, b: Boolean) {
        when {
            a == 1 || b -> Log.note(1) // (a == 1 || b) && false -> Log.note(1)
            a == 2 -> Log.note(2)
            else -> Log.note(3) // else -> Log.note(2)
        }
    }

    fun same(o: Any?, a: Int): Boolean = when (o) {
        is String -> a == 1
        else -> false
    }
}

class Big {
    fun sums(a: BigDecimal, b: BigDecimal): Any = a * b * a + b.negate()
}
