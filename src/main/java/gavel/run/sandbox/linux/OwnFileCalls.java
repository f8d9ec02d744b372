package gavel.run.sandbox.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.run.sandbox.Command;
import gavel.run.sandbox.posix.OpenFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Changes a file's mode, times or length on a program's behalf, if the file is in its folder or its
 * {@link OwnTmp}. Landlock does not confine these calls, and a linker needs one to make its output
 * executable. The program may change the path or the links on its way at any moment, so the file is
 * opened first, and what was opened is checked and changed.
 *
 * @param caller the thread that has made the call
 */
record OwnFileCalls(int caller, Command command) {
  static final List<String> NAMES = List.of("chmod", "fchmod", "fchmodat", "truncate", "utimensat");
  static final List<String> CREATING = List.of("open", "openat", "mkdir", "mkdirat");

  private static final int AT_FDCWD = -100;
  private static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final long UTIME_NOW = (1L << 30) - 1;
  private static final long UTIME_OMIT = (1L << 30) - 2;
  private static final int LONGEST_PATH = 4096;

  /** Returns the call's errno, or 0. */
  int make(String call, long[] arguments) {
    try {
      return switch (call) {
        case "chmod" -> change(path(AT_FDCWD, arguments[0]), file -> setMode(file, arguments[1]));
        case "fchmod" -> change(path((int) arguments[0], 0), file -> setMode(file, arguments[1]));
        case "fchmodat" ->
            change(path((int) arguments[0], arguments[1]), file -> setMode(file, arguments[2]));
        case "truncate" ->
            change(path(AT_FDCWD, arguments[0]), file -> setLength(file, arguments[1]));
        default -> {
          Path path = path((int) arguments[0], arguments[1]);
          // A link's own times are left as they are.
          boolean isALink =
              arguments[1] != 0
                  && (arguments[3] & AT_SYMLINK_NOFOLLOW) != 0
                  && Files.isSymbolicLink(path);
          yield isALink ? 0 : change(path, file -> setTimes(file, arguments[2]));
        }
      };
    } catch (IOException | IllegalArgumentException | ArithmeticException | DateTimeException e) {
      return LinuxCalls.EPERM;
    }
  }

  /**
   * It goes by the path's text, which is quick. Every JVM tries to leave its counters in /tmp, and
   * does as well without.
   */
  boolean createsInTmp(String call, long[] arguments) {
    try {
      boolean at = call.endsWith("at");
      Path name = Path.of(text(arguments[at ? 1 : 0]));
      Path file =
          (name.isAbsolute()
                  ? name
                  : Files.readSymbolicLink(path(at ? (int) arguments[0] : AT_FDCWD, 0))
                      .resolve(name))
              .normalize();
      return OwnTmp.PLACES.stream().anyMatch(file::startsWith)
          && !file.startsWith(command.folder())
          && command.readable().stream().noneMatch(file::startsWith)
          && !file.toString().contains("/hsperfdata_")
          // mkdir -p tries each folder on its way.
          && !(call.startsWith("mkdir") && Files.isDirectory(file));
    } catch (IOException | IllegalArgumentException e) {
      return false;
    }
  }

  private int change(Path path, IOConsumer<Path> change) throws IOException {
    if (!Files.exists(path)) {
      return LinuxCalls.ENOENT;
    }
    try (OpenFile opened = OpenFile.open(path, Landlock.O_PATH)) {
      Path held = Path.of("/proc/self/fd/" + opened.number());
      Path place = Files.readSymbolicLink(held);
      Path own = command.folder().toRealPath();
      if (place.equals(own)) {
        // cp -p ends with the folder itself, whose mode keeps others out.
        return 0;
      }
      // A file with another name may be anyone's, and opening a pipe would make gavel wait.
      if (!(place.startsWith(own) || (command.hasOwnTmp() && OwnTmp.holds(caller, held)))
          || !Files.getAttribute(held, "unix:uid")
              .equals(Files.getAttribute(Path.of("/proc/" + caller), "unix:uid"))
          || !(Files.isDirectory(held)
              || (Files.isRegularFile(held)
                  && (int) Files.getAttribute(held, "unix:nlink") <= 1))) {
        return LinuxCalls.EPERM;
      }
      change.accept(held);
      return 0;
    }
  }

  /** With no {@code address}, it is the descriptor's own file. */
  private Path path(int descriptor, long address) throws IOException {
    Path start =
        Path.of("/proc/" + caller + (descriptor == AT_FDCWD ? "/cwd" : "/fd/" + descriptor));
    if (address == 0) {
      return start;
    }
    String name = text(address);
    return name.startsWith("/") && command.hasOwnTmp()
        ? Path.of("/proc/" + caller + "/root" + name)
        : start.resolve(name);
  }

  private String text(long address) throws IOException {
    return StringUtils.substringBefore(new String(read(address, LONGEST_PATH), UTF_8), '\0');
  }

  /** What lies past the end of the caller's memory is left as zeros. */
  private byte[] read(long address, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    try (FileChannel memory = FileChannel.open(Path.of("/proc/" + caller + "/mem"))) {
      memory.read(bytes, address);
    }
    return bytes.array();
  }

  /** The owner keeps the rights that gavel needs to measure and remove the file. */
  private static void setMode(Path file, long mode) throws IOException {
    Files.setAttribute(
        file, "unix:mode", (int) (mode & 0777) | (Files.isDirectory(file) ? 0700 : 0600));
  }

  private static void setLength(Path file, long length) throws IOException {
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(length);
    }
  }

  /** {@code address} is that of two struct timespec, or 0 for now. */
  private void setTimes(Path file, long address) throws IOException {
    long[] times = {0, UTIME_NOW, 0, UTIME_NOW};
    if (address != 0) {
      ByteBuffer.wrap(read(address, times.length * Long.BYTES))
          .order(ByteOrder.nativeOrder())
          .asLongBuffer()
          .get(times);
    }
    Files.getFileAttributeView(file, BasicFileAttributeView.class)
        .setTimes(time(times[2], times[3]), time(times[0], times[1]), null);
  }

  private static @Nullable FileTime time(long seconds, long nanos) {
    return nanos == UTIME_OMIT
        ? null
        : FileTime.from(nanos == UTIME_NOW ? Instant.now() : Instant.ofEpochSecond(seconds, nanos));
  }
}
