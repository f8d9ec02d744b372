package gavel.judge;

import gavel.checker.Exchange;
import gavel.checker.Mismatch;
import gavel.checker.Transcript;
import gavel.prepare.PreparedTest;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.program.Run;
import gavel.sandbox.LimitKind;
import gavel.store.Key;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a reader needs to understand a test's verdict. All its text is raw.
 *
 * @param message one line: the first difference, the exception, or the limit that was passed
 * @param hints what the submission's author can do about it
 * @param exhibits what else there is to see, such as the arguments
 * @param outputKey equal for equal outputs; for grouping only, as a short output can be guessed
 *     from it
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
    Key outputKey) {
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
  static Evidence of(String message, List<String> hints, String compilerMessages) {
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
        Key.of(message));
  }

  static Evidence ofDialogue(Ruling ruling, PreparedTest test, Exchange exchange) {
    Run run = exchange.run();
    Transcript.Tail said = exchange.transcript();
    boolean idle =
        ruling.verdict() == Verdict.TLE
            && run.ending().equals(new Ending.Exceeded(LimitKind.WALL_TIME));
    Optional<Ending.Crashed> crash = ruling.crash(run.ending());
    return new Evidence(
        ruling.fault().map(Mismatch::message).orElse("the interactor accepted the exchange")
            + (idle ? "; does it flush its output after each line?" : ""),
        crash.flatMap(Ending.Crashed::hint).stream().toList(),
        new Titles("input", "", "exchange", Titles.STREAMS.errors()),
        List.of(),
        Excerpt.head(test.input()),
        Excerpt.NONE,
        new Excerpt(
            said.text(),
            said.linesBefore() + 1,
            OptionalInt.empty(),
            said.linesBefore() > 0,
            false),
        run.errors(),
        crash,
        Key.of(said.text()));
  }

  /** Whether {@code output} is something that the program printed or wrote. */
  public boolean showsAnOutput() {
    return !titles.output().isEmpty() && !titles.output().equals(MethodEvidence.ACTUAL);
  }
}
