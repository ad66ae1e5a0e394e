package shop

class Cart(private val prices: List<Int>) {
    lateinit var owner: String

    fun both(a: Int, b: Int): Int {
        val sum = capped(a, 5) * capped(b, 7)
        return sum - 1
    }

    fun passed(a: Int) = twice(a) { it - 3 - a }

    fun isDear() = prices.any { it > 9 }

    fun total(): Int {
        fun net(price: Int) = price - 1
        val doubled = { price: Int -> price * 2 }
        return prices.map(doubled).size + net(3)
    }

    fun print() = later { prices.size }

    fun job(): suspend () -> Int = { fetch() }

    suspend fun waited(a: Int) = padded(a) - padded(a)

    fun name() = owner

    fun label(text: String?) = if (text == null) 0 else if (prices.isEmpty()) 1 else 2
}

val onStart: suspend () -> Int = { fetch() }
