@file:JvmName("Kotlin")

import java.io.StringWriter
import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.startCoroutine

fun text(key: String?): Int = when (key) {
    "a" -> 1
    "Aa" -> 2
    "BB" -> 3
    "b", "c" -> 4
    null -> 5
    else -> 6
}

fun chain(key: Long): Int = when (key) {
    1L -> 10
    2L -> 20
    else -> 30
}

fun conditions(age: Int): String = when {
    age == 0 -> "baby"
    age > 0 && age < 10 -> "child"
    age == 10 || age == 11 -> "ten"
    age > 0 -> "adult"
    else -> error("unborn")
}

fun effects(key: Int): Any {
    val log = ArrayList<Int>()
    when {
        key < 0 -> {}
        key == 1 -> log.add(1)
        else -> log.add(2)
    }
    return log
}

fun kept(text: String): String {
    val writer = StringWriter()
    writer.use { it.append(text) }
    return writer.use { it.append("!") }.toString()
}

suspend fun save(log: MutableList<String>, text: String): Int = log.add(text).hashCode()

suspend fun tell(log: MutableList<String>, text: String) {
    log += text
}

suspend fun twice(log: MutableList<String>) {
    save(log, "a")
    tell(log, "b" + save(ArrayList(), ""))
}

suspend fun last(log: MutableList<String>) = tell(log, "c")

fun suspending(unused: Int): Any {
    val log = ArrayList<String>()
    suspend {
        twice(log)
        last(log)
    }.startCoroutine(Continuation(EmptyCoroutineContext) { it.getOrThrow() })
    return log
}
