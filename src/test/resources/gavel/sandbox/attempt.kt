// Tries one thing on a canary, and prints whether it worked.
import java.io.File
import java.net.Socket

fun attempt(action: String, target: String): Any = when (action) {
    "read" -> File(target).readBytes()
    "getenv" -> System.getenv(target) != null
    "write" -> File(target).writeText("x")
    "delete" -> File(target).delete()
    "chmod" -> File(target).setExecutable(true)
    "tcp" -> Socket("127.0.0.1", target.toInt())
    "signal" -> ProcessBuilder("sh", "-c", "kill -WINCH $target").start().waitFor() == 0
    "leave" -> File(target).createNewFile()
    "daemon" -> ProcessBuilder("setsid", "sleep", target).start()
    "fill" -> repeat(100) { File("file$it").writeBytes(ByteArray(1 shl 20)) }
    "processes" -> repeat(200) { ProcessBuilder("sleep", target).start() }
    else -> error(action)
}

fun main(words: Array<String>) {
    val worked = try { attempt(words[0], words[1]) != false } catch (denied: java.io.IOException) { false }
    println(if (worked) "done" else "denied")
}
