package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The last lines of an exchange, each with its speaker. Safe to use from several threads. */
public final class Transcript {
  private static final int LINES = 16;
  private static final int LINE_BYTES = 120;

  private final Deque<String> lines = new ArrayDeque<>();
  private final ByteArrayOutputStream open = new ByteArrayOutputStream();
  private final Map<String, Long> nanosTaken = new HashMap<>();
  private long lastHeard = System.nanoTime();
  private String speaker = "";
  private long dropped;

  synchronized void add(String from, byte[] bytes, int length) {
    long now = System.nanoTime();
    nanosTaken.merge(from, now - lastHeard, Long::sum);
    lastHeard = now;
    if (!from.equals(speaker) && open.size() > 0) {
      endLine();
    }
    speaker = from;
    for (int i = 0; i < length; i++) {
      if (bytes[i] == '\n') {
        endLine();
      } else if (open.size() <= LINE_BYTES) {
        open.write(bytes[i]);
      }
    }
  }

  /** The total time for which the other side waited for this speaker. */
  synchronized Duration timeTakenBy(String from) {
    return Duration.ofNanos(nanosTaken.getOrDefault(from, 0L));
  }

  private void endLine() {
    lines.add(speaker + open.toString(UTF_8) + (open.size() > LINE_BYTES ? "...\n" : "\n"));
    open.reset();
    if (lines.size() > LINES) {
      lines.remove();
      dropped++;
    }
  }

  /** The kept lines, and how many came before them. */
  public record Tail(String text, long linesBefore) {}

  public synchronized Tail tail() {
    if (open.size() > 0) {
      endLine();
    }
    return new Tail(String.join("", lines), dropped);
  }
}
