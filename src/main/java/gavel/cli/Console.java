package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.SafeText;
import gavel.base.store.Data;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;

/** A command's surroundings. Results go to {@code out}; progress and notices go to {@code err}. */
public record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    boolean outIsTerminal,
    boolean errIsTerminal) {

  /** Whether {@code out} should be coloured. */
  boolean colour() {
    return outIsTerminal && isCapable() && environment.getOrDefault("NO_COLOR", "").isEmpty();
  }

  /** Whether progress on {@code err} may redraw its line. */
  boolean live() {
    return errIsTerminal && isCapable();
  }

  /** Prints a notice or an error. Every line is prefixed, so none can pass for a CI command. */
  void notice(String message) {
    SafeText.escape(message).lines().forEach(line -> err.println("gavel: " + line));
    err.flush();
  }

  /** Empty if it is not set, or blank. */
  Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  private boolean isCapable() {
    return !environment.getOrDefault("TERM", "").equals("dumb");
  }

  /** A program's output: escaped for a terminal, and else byte for byte. */
  void print(Data output) throws IOException {
    if (outIsTerminal) {
      try (BufferedReader text = new BufferedReader(new InputStreamReader(output.open(), UTF_8))) {
        text.lines().map(SafeText::escape).forEach(out::println);
      }
    } else {
      output.writeTo(out);
    }
    out.flush();
  }
}
