package gavel.run.sandbox.portable;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Causes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.PumpStreamHandler;

/**
 * Asks an installed tool about itself, such as for its version. It runs outside the sandbox, and
 * sees no source.
 */
public final class TrustedTool {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private TrustedTool() {}

  /** The lines that it prints, or none if it fails. */
  public static List<String> ask(
      Path tool, List<String> question, Map<String, String> environment) {
    try {
      return run(tool, question, environment, OutputStream.nullOutputStream());
    } catch (IOException failed) {
      return List.of();
    }
  }

  /** Why it gives no answer: the first line of its standard error, or else the system's reason. */
  public static String complaint(
      Path tool, List<String> question, Map<String, String> environment) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    try {
      run(tool, question, environment, errors);
      return "it printed nothing";
    } catch (IOException failed) {
      return errors.toString(UTF_8).strip().lines().findFirst().orElseGet(() -> Causes.of(failed));
    }
  }

  private static List<String> run(
      Path tool, List<String> question, Map<String, String> environment, OutputStream errors)
      throws IOException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    // In a student's folder, a version manager would obey the student's settings.
    DefaultExecutor executor =
        DefaultExecutor.builder()
            .setWorkingDirectory(tool.getRoot())
            .setExecuteStreamHandler(new PumpStreamHandler(output, errors))
            .get();
    executor.setWatchdog(ExecuteWatchdog.builder().setTimeout(TIMEOUT).get());
    executor.execute(
        new VerbatimCommandLine(
            Stream.concat(Stream.of(tool.toString()), question.stream()).toList()),
        environment);
    return output.toString(UTF_8).lines().toList();
  }
}
