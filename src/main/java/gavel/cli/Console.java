package gavel.cli;

import gavel.base.SafeText;
import gavel.base.TextPieces;
import gavel.base.store.Data;
import gavel.run.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** A command's surroundings. Results go to {@code out}; progress and notices go to {@code err}. */
public record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    boolean outIsTerminal,
    boolean errIsTerminal,
    boolean inIsFile) {

  /** With an input that is typed or piped. */
  public Console(
      InputStream in,
      PrintStream out,
      PrintStream err,
      Map<String, String> environment,
      boolean outIsTerminal,
      boolean errIsTerminal) {
    this(in, out, err, environment, outIsTerminal, errIsTerminal, false);
  }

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

  /** A program's output, as {@link #terminal} shows it. */
  void print(Data output) throws IOException {
    try (OutputStream shown = shown(out, outIsTerminal, outIsTerminal)) {
      output.writeTo(shown);
    }
  }

  /**
   * For a program's streams: escaped for a terminal, and else as they are. An unfinished line is
   * ended where a prompt or a notice would follow it.
   */
  Terminal terminal() {
    return new Terminal(shown(out, outIsTerminal, outIsTerminal), shown(err, errIsTerminal, true));
  }

  private static OutputStream shown(PrintStream stream, boolean escapes, boolean endsItsLine) {
    OutputStream target =
        endsItsLine ? new WholeLines(stream) : CloseShieldOutputStream.wrap(stream);
    return escapes
        ? TextPieces.edited(target, piece -> SafeText.escape(piece.replace("\r\n", "\n")))
        : target;
  }
}
