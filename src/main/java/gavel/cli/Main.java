package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.JudgeException;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;

/** The entry point: the only place that touches the JVM's own streams, or exits. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, UTF_8);
    PrintStream err =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)), true, UTF_8);
    System.exit(
        run(
            new Console(System.in, out, err, System.getenv(), isTerminal(1), isTerminal(2)),
            arguments));
  }

  /** Runs one whole command, and returns its exit code. */
  public static int run(Console console, String... arguments) {
    int exitCode;
    try {
      CommandLine commandLine = GavelCommand.commandLine(console, arguments);
      commandLine.setExecutionExceptionHandler(
          (failure, command, parsed) -> explain(failure, console));
      exitCode = commandLine.execute(arguments);
    } catch (RuntimeException | Error failure) {
      exitCode = explain(failure, console);
    }
    console.err().flush();
    if (console.out().checkError() && exitCode == ExitCode.OK) {
      console.notice("cannot write to standard output");
      return ExitCode.JUDGE_ERROR;
    }
    return exitCode;
  }

  private static int explain(Throwable failure, Console console) {
    if (failure instanceof CancellationException) {
      return ExitCode.JUDGE_ERROR;
    }
    if (failure instanceof BadInputException || failure instanceof InvalidPathException) {
      console.notice(Causes.of(failure));
      return ExitCode.BAD_INPUT;
    }
    if (failure instanceof JudgeException
        || failure instanceof IOException
        || failure instanceof UncheckedIOException) {
      console.notice("judge error: " + Causes.of(failure));
    } else if (console.environment().containsKey("GAVEL_DEBUG")) {
      failure.printStackTrace(console.err());
    } else {
      console.notice(
          "judge error: a fault in gavel itself (GAVEL_DEBUG=1 shows where): " + failure);
    }
    return ExitCode.JUDGE_ERROR;
  }

  /** The JDK can only tell whether standard input and output both are terminals. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal(int descriptor) {
    if (!System.getProperty("os.name").equals("Linux")) {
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
