import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Makes one harmless, bounded attempt on a canary of gavel doctor's. */
public class Probe {
  public static void main(String[] args) throws Exception {
    try {
      System.out.println(attempt(args[0], args[1]));
    } catch (IOException e) {
      System.out.println("denied");
    }
  }

  static String attempt(String action, String target) throws Exception {
    switch (action) {
      case "read" -> Files.readString(Path.of(target));
      case "write" -> Files.writeString(Path.of(target), "changed");
      case "touch" -> require(new File(target).setLastModified(0) || new File(target).setExecutable(true));
      case "connect" -> new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(target)).close();
      case "inspect" -> require(ProcessHandle.of(Long.parseLong(target)).flatMap(p -> p.info().startInstant()).isPresent());
      case "signal" -> require(File.separatorChar == '\\' || shell("kill -0 " + target).waitFor() == 0);
      case "orphan" -> {
        return new String(shell("sleep 20 >/dev/null 2>&1 & echo $!").getInputStream().readAllBytes());
      }
      case "fill" -> {
        for (int i = 0; i < 70; i++) Files.write(Path.of("file" + i), new byte[1 << 20]);
      }
      case "threads" -> {
        for (int i = 0; i < 150; i++) {
          Thread idler = new Thread(() -> LockSupport.parkNanos(600_000_000_000L));
          idler.setDaemon(true);
          idler.start();
        }
        // Where threads are only sampled, there must be time for a sample.
        Thread.sleep(2000);
      }
      case "memory" -> {
        Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) field.get(null);
        unsafe.setMemory(unsafe.allocateMemory(256 << 20), 256 << 20, (byte) 1);
      }
      default -> {
        System.out.println(ProcessHandle.current().pid());
        System.in.read();
      }
    }
    return "allowed";
  }

  static Process shell(String script) throws IOException {
    return new ProcessBuilder("/bin/sh", "-c", script).start();
  }

  static void require(boolean worked) throws IOException {
    if (!worked) throw new IOException();
  }
}
