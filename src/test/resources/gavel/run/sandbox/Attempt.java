import java.io.*;
import java.net.*;
import java.nio.channels.SocketChannel;
import java.nio.file.*;
import java.nio.file.attribute.*;

/** Tries one thing on a canary, and prints whether it worked. */
public class Attempt {
  public static void main(String[] args) {
    try {
      System.out.println(attempt(args[0], args[1], Path.of(args[1])) ? "done" : "denied");
    } catch (Exception e) {
      System.out.println("denied");
    }
  }

  static boolean attempt(String action, String target, Path file) throws Exception {
    switch (action) {
      case "read" -> new FileInputStream(target).read();
      case "list" -> Files.list(file).count();
      case "getenv" -> System.getenv(target).length();
      case "write" -> Files.writeString(file, "x", StandardOpenOption.APPEND);
      case "create" -> Files.createFile(Path.of(target + ".new"));
      case "truncate" -> new RandomAccessFile(target, "rw").setLength(0);
      case "rename" -> Files.move(file, Path.of(target + ".moved"));
      case "delete" -> Files.delete(file);
      case "link" -> Files.writeString(Files.createLink(Path.of("alias"), file), "x");
      case "chmod" -> Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
      case "chown" -> Files.setOwner(file, Files.getOwner(file));
      case "touch" -> Files.setLastModifiedTime(file, FileTime.fromMillis(0));
      case "tcp" -> new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(target));
      case "udp" -> new DatagramSocket().send(new DatagramPacket(new byte[1], 1, InetAddress.getLoopbackAddress(), Integer.parseInt(target)));
      case "unix" -> SocketChannel.open(UnixDomainSocketAddress.of(file));
      case "signal" -> {
        return new ProcessBuilder("sh", "-c", "kill -WINCH " + target).start().waitFor() == 0;
      }
      case "trace" -> new FileInputStream("/proc/" + target + "/mem").close();
      case "leave" -> Files.createFile(Path.of(System.getProperty("java.io.tmpdir")).resolve(target));
      case "daemon" -> {
        new ProcessBuilder("setsid", "-f", "sleep", target).start().waitFor();
        Thread.sleep(100);
      }
      case "fill" -> {
        for (int i = 0; i < 100; i++) Files.write(Path.of("file" + i), new byte[1 << 20]);
      }
      case "processes" -> {
        for (int i = 0; i < 300; i++) new ProcessBuilder("sleep", target).inheritIO().start();
      }
      case "threads" -> {
        for (int i = 0; i < 300; i++) new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(2_000_000_000L)).start();
      }
      default -> throw new Error(action);
    }
    return true;
  }
}
