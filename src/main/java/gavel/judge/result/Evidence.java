package gavel.judge.result;

import gavel.base.store.Key;
import gavel.run.Ending;
import gavel.source.SourceLine;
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
 * @param remarks on single lines of the submission
 * @param exceededAt where the submission was when it exceeded a limit, if that was found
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
    Optional<Key> outputKey,
    List<Remark> remarks,
    Optional<Remark> exceededAt) {
  /** What the excerpts and the errors are called. One with the title "" is not shown. */
  public record Titles(String input, String expected, String output, String errors) {
    public static final Titles STREAMS =
        new Titles("input", "expected", "output", "standard error");
  }

  /** A text with its title. */
  public record Exhibit(String title, Excerpt excerpt) {}

  /** What is wrong at one place. {@code column} is 0 for the whole line. */
  public record Remark(SourceLine line, int column, String message) {}

  public Evidence {
    remarks = List.copyOf(remarks);
    hints = List.copyOf(hints);
    exhibits = List.copyOf(exhibits);
  }

  /** Adds {@code where} to the message, and {@code remark} to the line. */
  public Evidence located(String where, Remark remark) {
    return new Evidence(
        message + "; " + where,
        hints,
        titles,
        exhibits,
        input,
        expected,
        output,
        errors,
        crash,
        outputKey,
        remarks,
        Optional.of(remark));
  }

  /** The submission's line that crashed or exceeded a limit, and what happened there. */
  public Optional<Remark> fault() {
    return crash
        .flatMap(ended -> ended.line().map(line -> new Remark(line, 0, ended.summary())))
        .or(() -> exceededAt);
  }

  /** With nothing to show but words. */
  public static Evidence of(String message, List<String> hints, String compilerMessages) {
    return of(message, hints, compilerMessages, List.of());
  }

  public static Evidence of(
      String message, List<String> hints, String compilerMessages, List<Remark> remarks) {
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
        Optional.empty(),
        remarks,
        Optional.empty());
  }
}
