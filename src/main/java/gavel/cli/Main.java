package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Os;
import gavel.base.Parallel;
import gavel.base.store.Cache;
import gavel.problem.format.BundledProblems;
import gavel.run.sandbox.windows.WindowsConsole;
import gavel.source.Languages;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The entry point: the only place that touches the JVM's own streams, or exits. */
public final class Main {
  private static final long AMPLE_HEAP_BYTES = 128 << 20;

  private Main() {}

  public static void main(String[] given) {
    if (LauncherScript.findsTheJarStale()) {
      System.exit(LauncherScript.BUILD_AGAIN);
    }
    String[] arguments = Os.CURRENT == Os.WINDOWS ? WindowsConsole.asTyped(given) : given;
    // A plain "java -jar" starts with a large heap, which garbage alone would fill. This shrinks
    // it.
    if (Runtime.getRuntime().totalMemory() > AMPLE_HEAP_BYTES) {
      System.gc();
    }
    // Picocli would load every one of these classes, for options that gavel does not have.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    startInTheBackground(arguments);
    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, UTF_8);
    PrintStream err =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)), true, UTF_8);
    Console console =
        new Console(
            System.in,
            out,
            err,
            System.getenv(),
            isTerminal(1),
            isTerminal(2),
            new File("/dev/stdin").isFile());
    System.exit(LauncherScript.exitCodeFor(run(console, arguments)));
  }

  /** No lambda: a JVM takes over 10 ms to link its first, and picocli can start without one. */
  static void startInTheBackground(String... arguments) {
    Parallel.daemon(
            new Runnable() {
              @Override
              public void run() {
                endWithTheLauncher();
                loadAhead(arguments);
              }
            })
        .start();
  }

  /**
   * Work for other cores while picocli reads the options. A problem named by its path needs no
   * bundled one.
   */
  private static void loadAhead(String... arguments) {
    if (GavelCommand.doesWork(arguments)) {
      Parallel.daemon(
              () -> {
                Languages.bundled();
                // Only a command that names a problem uses the cache.
                if (arguments.length > 2) {
                  Cache.build();
                }
              })
          .start();
      if (arguments.length == 1 || !new File(arguments[1]).exists()) {
        Parallel.daemon(BundledProblems::folder).start();
      }
    }
  }

  private static void endWithTheLauncher() {
    LauncherScript.whenKilled(() -> System.exit(ExitCode.JUDGE_ERROR));
  }

  /** Runs one whole command, and returns its exit code. */
  public static int run(Console console, String... arguments) {
    int exitCode;
    try {
      exitCode = GavelCommand.commandLine(console, arguments).execute(arguments);
    } catch (RuntimeException | Error failure) {
      exitCode = new Failures(console).explain(failure);
    }
    console.err().flush();
    if (console.out().checkError() && exitCode == ExitCode.OK) {
      console.notice("cannot write to standard output");
      return ExitCode.JUDGE_ERROR;
    }
    return exitCode;
  }

  /** The JDK can only tell whether standard input and output both are terminals. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal(int descriptor) {
    if (Os.CURRENT == Os.WINDOWS) {
      return WindowsConsole.prepare(descriptor);
    }
    if (Os.CURRENT != Os.LINUX) {
      return System.console() != null && consoleIsTerminal();
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException e) {
      return false;
    }
  }

  /** From Java 22 there may be a console without a terminal, and this method to tell. */
  private static boolean consoleIsTerminal() {
    try {
      return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(System.console());
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
