package gavel.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.run.Jdk;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs a class of tests in another JVM, from copies in a folder whose modes the caller chooses. */
public final class Relaunch {
  private Relaunch() {}

  /**
   * {@code prefix} is the command that starts that JVM, and {@code options} are the JVM's own.
   * Returns what it printed.
   */
  public static String of(Class<?> suite, Path folder, List<String> prefix, String... options)
      throws IOException {
    Files.copy(Shell.JAR, folder.resolve("gavel.jar"));
    PathUtils.copyDirectory(
        Path.of("src/test/cases"), Files.createDirectories(folder.resolve("src/test/cases")));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path path = Path.of(entry);
      if (entry.endsWith("test-classes")) {
        PathUtils.copyDirectory(path, folder.resolve("tests"));
      } else if (path.getFileName()
          .toString()
          .matches("(junit|assertj|opentest4j|byte-buddy).*\\.jar")) {
        Files.copy(path, folder.resolve(path.getFileName()));
      }
    }
    List<String> command = new ArrayList<>(prefix);
    command.addAll(
        List.of(
            Jdk.java().toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            "tests:*",
            "-Dgavel.requireTools=" + Boolean.getBoolean("gavel.requireTools")));
    command.addAll(List.of(options));
    command.addAll(List.of(Relaunch.class.getName(), suite.getName()));
    Cli.Result result = new Shell(folder).with("PATH", "/usr/bin:/bin").run(command.toArray());
    return result.out() + result.err();
  }

  public static void main(String[] arguments) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(arguments[0]))
                .build(),
            listener);
    TestExecutionSummary summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, UTF_8), 3);
    System.out.printf(
        "as %s: %d succeeded, %d failures%n",
        System.getProperty("user.name"),
        summary.getTestsSucceededCount(),
        summary.getTotalFailureCount());
  }
}
