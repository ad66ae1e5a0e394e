package shop

inline fun capped(price: Int, cap: Int): Int {
    if (price > cap) return cap
    return price + 1 + cap
}

inline fun twice(price: Int, change: (Int) -> Int): Int {
    return change(price) + change(price + 1)
}

inline fun later(crossinline price: () -> Int): Comparable<Int> = object : Comparable<Int> {
    override fun compareTo(other: Int) = price() - other
}

inline fun capped(price: Long): Long = price + 1

fun capped(price: Short): Int = capped(price.toInt(), 9)

suspend fun fetch(): Int = 1

suspend inline fun padded(price: Int): Int {
    return (price + 1) * fetch() + 2
}
