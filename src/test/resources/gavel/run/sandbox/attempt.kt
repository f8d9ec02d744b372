// Tries one thing on a canary, and prints whether it worked.
import java.io.File
import java.net.Socket
import java.nio.file.Files

fun attempt(action: String, target: String): Any = when (action) {
    "read" -> File(target).readBytes()
    "getenv" -> System.getenv(target) != null
    "write" -> File(target).writeText("x")
    "delete" -> File(target).delete()
    "chmod" -> File(target).setExecutable(true)
    "truncate" -> java.io.RandomAccessFile(target, "rw").setLength(0)
    "rename" -> File(target).renameTo(File("$target.moved"))
    "chown" -> File(target).toPath().let { Files.setOwner(it, Files.getOwner(it)) }
    "touch" -> File(target).setLastModified(0)
    "udp" -> java.net.DatagramSocket(0, java.net.InetAddress.getLoopbackAddress())
    "unix" -> java.nio.channels.SocketChannel.open(java.net.UnixDomainSocketAddress.of(target))
    "trace" -> File("/proc/$target/mem").inputStream()
    "threads" -> repeat(300) { Thread { Thread.sleep(2000) }.start() }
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
