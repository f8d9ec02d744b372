package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Runs a program once. Its first argument is the main class's name in hex, which no locale can
 * garble. An exception that any thread leaves uncaught is written to a file, and ends the run.
 */
public final class FreshMain implements Thread.UncaughtExceptionHandler {
  /**
   * Printed first on standard error, to tell a JVM that did not start from a program that failed.
   */
  public static final String STARTED = "started\n";

  public static final String CRASH_FILE = ".gavel-crash";

  private final WatchedInput input = new WatchedInput();

  private FreshMain() {}

  public static void main(String[] arguments) throws IOException {
    new FileOutputStream(FileDescriptor.err).write(STARTED.getBytes(UTF_8));
    System.setOut(EntryPoint.printer(new FileOutputStream(FileDescriptor.out)));
    FreshMain handler = new FreshMain();
    System.setIn(handler.input);
    Thread.setDefaultUncaughtExceptionHandler(handler);
    try {
      String mainClass = new String(HexFormat.of().parseHex(arguments[0]), UTF_8);
      new EntryPoint(Class.forName(mainClass))
          .call(Arrays.copyOfRange(arguments, 1, arguments.length));
    } catch (Throwable thrown) {
      handler.uncaughtException(Thread.currentThread(), thrown);
    }
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable thrown) {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(CRASH_FILE)))) {
      CrashReport.of(thrown, input.laterReaderFoundNothing()).writeTo(out);
    } catch (IOException e) {
      System.err.println(thrown + "\n(its report could not be written: " + e + ")");
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
