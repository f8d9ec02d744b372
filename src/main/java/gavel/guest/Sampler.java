package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;

/**
 * Starts another guest, which its first argument names, and meanwhile notes where the running
 * threads are.
 */
public final class Sampler extends Thread {
  /** sampler.c and sampler.py write a file of this name too. */
  public static final String FILE = ".gavel-samples";

  /** Starts each sample, as it does in Python's own dumps. */
  public static final String HEADING = "Stack";

  /** Follows the heading of the stack that asked for too much memory. */
  public static final String OUT_OF_MEMORY = " out of memory";

  private static final String IS_ON = "gavel.samples";
  private static final int PAUSE_MILLIS = 5;
  private static final int MOST_FRAMES = 50;

  private Sampler() {}

  public static void main(String[] arguments) throws ReflectiveOperationException {
    System.setProperty(IS_ON, "true");
    Sampler sampler = new Sampler();
    sampler.setDaemon(true);
    sampler.start();
    Class.forName(arguments[0])
        .getMethod("main", String[].class)
        .invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
  }

  /** One large array is refused too quickly for a sample to catch it. */
  static void noteIfOutOfMemory(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError && Boolean.getBoolean(IS_ON)) {
      write(HEADING + OUT_OF_MEMORY, thrown.getStackTrace());
    }
  }

  @Override
  public void run() {
    try {
      while (true) {
        sleep(PAUSE_MILLIS);
        for (Map.Entry<Thread, StackTraceElement[]> other : getAllStackTraces().entrySet()) {
          if (other.getKey().getState() == State.RUNNABLE) {
            write(HEADING, other.getValue());
          }
        }
      }
    } catch (InterruptedException | OutOfMemoryError e) {
      // The samples so far will do.
    }
  }

  private static void write(String heading, StackTraceElement[] stack) {
    StringBuilder text = new StringBuilder(heading).append('\n');
    int frames = 0;
    for (StackTraceElement frame : stack) {
      if (CrashReport.isOwn(frame) && frames++ < MOST_FRAMES) {
        text.append(' ')
            .append(frame.getClassName())
            .append(' ')
            .append(frame.getLineNumber())
            .append('\n');
      }
    }
    if (frames == 0) {
      return;
    }
    try (OutputStream file = new FileOutputStream(FILE, true)) {
      file.write(text.toString().getBytes(UTF_8));
    } catch (IOException e) {
      // The student then gets no line.
    }
  }
}
