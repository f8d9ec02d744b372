package gavel.run.sandbox.posix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads proc(5). A process may end at any moment, so whatever is missing is empty or zero. */
public final class Proc {
  private static final int MILLIS_PER_TICK = 10;
  private static final int FORKED_BUT_DID_NOT_EXEC = 0x40;

  /** {@code cpuTime} includes the children that it has waited for. */
  public record Stat(char state, boolean hasExecuted, Duration cpuTime, int threads) {}

  private Proc() {}

  static List<Integer> pids() {
    List<Integer> pids = new ArrayList<>();
    for (String name : list("/proc")) {
      if (Character.isDigit(name.charAt(0))) {
        pids.add(Integer.valueOf(name));
      }
    }
    return pids;
  }

  public static Optional<Stat> stat(int pid) {
    return stat("/proc/" + pid);
  }

  private static Optional<Stat> stat(String task) {
    String line = read(task + "/stat");
    // The program chooses the name before these fields, which may hold spaces and brackets.
    String[] fields = line.substring(line.lastIndexOf(')') + 1).strip().split(" ", 19);
    if (fields.length < 19) {
      return Optional.empty();
    }
    long ticks = 0;
    for (int field = 11; field <= 14; field++) {
      ticks += Long.parseLong(fields[field]);
    }
    return Optional.of(
        new Stat(
            fields[0].charAt(0),
            (Long.parseLong(fields[6]) & FORKED_BUT_DID_NOT_EXEC) == 0,
            Duration.ofMillis(ticks * MILLIS_PER_TICK),
            Integer.parseInt(fields[17])));
  }

  public static Stream<Character> threadStates(int pid) {
    return threads(pid).flatMap(task -> stat(task).stream()).map(Stat::state);
  }

  /** A folder that shows the process's memory and files, even if its first thread has exited. */
  public static String livingTask(int pid, Stat stat) {
    String first = "/proc/" + pid;
    return stat.state() == 'Z'
        ? threads(pid).filter(task -> !task.endsWith("/" + pid)).findFirst().orElse(first)
        : first;
  }

  /** Reads a line such as "VmRSS: 12 kB" from the text of a file such as status. */
  public static long bytes(String text, String label) {
    int start = text.indexOf("\n" + label + ":");
    return start < 0
        ? 0
        : Long.parseLong(
                text.substring(start + label.length() + 2, text.indexOf(" kB", start)).strip())
            << 10;
  }

  /** The size of the files that a task holds open after deleting them. */
  public static long unnamedFileBytes(String task) {
    long total = 0;
    for (String descriptor : list(task + "/fd")) {
      Path link = Path.of(task, "fd", descriptor);
      try {
        total +=
            Files.readSymbolicLink(link).toString().endsWith(" (deleted)") ? Files.size(link) : 0;
      } catch (IOException closedMeanwhile) {
        // Then it takes no space.
      }
    }
    return total;
  }

  public static List<String> list(String folder) {
    String[] names = new File(folder).list();
    return names == null ? List.of() : Arrays.asList(names);
  }

  public static String read(String file) {
    try (InputStream in = new FileInputStream(file)) {
      // The kernel gives such a file in one read. readNBytes would make three more system calls.
      byte[] bytes = new byte[4096];
      return new String(bytes, 0, Math.max(0, in.read(bytes)), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }

  private static Stream<String> threads(int pid) {
    return list("/proc/" + pid + "/task").stream().map(tid -> "/proc/" + pid + "/task/" + tid);
  }
}
