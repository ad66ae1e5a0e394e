package shop

class PricesTest {
    fun caps(price: Int) = capped(price, 2)
}

class CartTest {
    fun isDear() = listOf(1).any { it > 0 }
}
