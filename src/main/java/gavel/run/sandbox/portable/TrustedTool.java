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

/** Asks one of the user's own tools about itself: uncontained, and on no source. */
public final class TrustedTool {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private TrustedTool() {}

  /** The lines that it prints, or none if it fails. */
  public static List<String> ask(
      Path tool, List<String> question, Map<String, String> environment) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try {
      run(
          tool,
          question,
          environment,
          new PumpStreamHandler(output, OutputStream.nullOutputStream()));
      return output.toString(UTF_8).lines().toList();
    } catch (IOException failed) {
      return List.of();
    }
  }

  /** Why it gives no answer: the first line of its standard error, or else what the system says. */
  public static String complaint(
      Path tool, List<String> question, Map<String, String> environment) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    try {
      run(
          tool,
          question,
          environment,
          new PumpStreamHandler(OutputStream.nullOutputStream(), errors));
      return "it printed nothing";
    } catch (IOException failed) {
      return errors.toString(UTF_8).strip().lines().findFirst().orElseGet(() -> Causes.of(failed));
    }
  }

  private static void run(
      Path tool, List<String> question, Map<String, String> environment, PumpStreamHandler streams)
      throws IOException {
    // In a student's folder, a version manager would obey the student's settings.
    DefaultExecutor executor =
        DefaultExecutor.builder()
            .setWorkingDirectory(tool.getRoot())
            .setExecuteStreamHandler(streams)
            .get();
    executor.setWatchdog(ExecuteWatchdog.builder().setTimeout(PATIENCE).get());
    executor.execute(
        new VerbatimCommandLine(
            Stream.concat(Stream.of(tool.toString()), question.stream()).toList()),
        environment);
  }
}
