import kotlin.system.exitProcess

fun down(depth: Int): Int = if (depth == 0) 0 else down(depth - 1) + 1

fun main() {
    val kept = ArrayList<ByteArray>()
    when (readLine()) {
        "loose" -> return print("3 \r\n\r\n")
        "nothing" -> return
        "binary" -> System.out.write(byteArrayOf(0, 27, -1))
        "throw" -> {
            println(3)
            println(kept[5]) // the crash
        }
        "exit" -> {
            println(3)
            exitProcess(7)
        }
        "noise" -> System.err.print("x".repeat(4 shl 20))
        "spin" -> while (true) {}
        "sleep" -> Thread.sleep(60_000)
        "flood" -> while (true) println("x".repeat(1 shl 16))
        "at-once" -> kept.add(ByteArray(1 shl 30))
        "bit-by-bit" -> repeat(1024) { kept.add(ByteArray(1 shl 20)) }
        "imitate" -> {
            System.err.println("Aborting due to java.lang.OutOfMemoryError")
            exitProcess(134)
        }
        "nearly-all" -> kept.add(ByteArray(115 shl 20))
        "garbage" -> repeat(100) { kept.clear(); kept.add(ByteArray(10 shl 20)) }
        "deep" -> down(200_000)
        "endless" -> down(-1)
    }
    println("%.1f".format(3.0).removeSuffix(".0"))
}
