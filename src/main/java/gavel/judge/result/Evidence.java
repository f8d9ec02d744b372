package gavel.judge.result;

import gavel.base.store.Key;
import gavel.run.Ending;
import java.util.List;
import java.util.Optional;

/**
 * What a reader needs to understand a test's verdict. Its text is not escaped.
 *
 * @param message one line: the first difference, the exception, or the limit that was exceeded
 * @param hints what the submission's author can do about it
 * @param exhibits what else there is to see, such as the arguments
 * @param outputKey empty unless {@code output} is what the program printed or wrote. It is equal
 *     for equal outputs, and for grouping only, as a short output can be guessed from it
 */
public record Evidence(
    String message,
    List<String> hints,
    Titles titles,
    List<Exhibit> exhibits,
    Excerpt input,
    Excerpt expected,
    Excerpt output,
    String errors,
    Optional<Ending.Crashed> crash,
    Optional<Key> outputKey) {
  /** What the excerpts and the errors are called. One with the title "" is not shown. */
  public record Titles(String input, String expected, String output, String errors) {
    public static final Titles STREAMS =
        new Titles("input", "expected", "output", "standard error");
  }

  /** A text with its title. */
  public record Exhibit(String title, Excerpt excerpt) {}

  public Evidence {
    hints = List.copyOf(hints);
    exhibits = List.copyOf(exhibits);
  }

  /** With nothing to show but words. */
  public static Evidence of(String message, List<String> hints, String compilerMessages) {
    return new Evidence(
        message,
        hints,
        new Titles("", "", "", "compiler messages"),
        List.of(),
        Excerpt.NONE,
        Excerpt.NONE,
        Excerpt.NONE,
        compilerMessages,
        Optional.empty(),
        Optional.empty());
  }
}
