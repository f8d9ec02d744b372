package gavel.judge;

import gavel.checker.Exchange;
import gavel.checker.Mismatch;
import gavel.checker.Transcript;
import gavel.prepare.PreparedTest;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.program.Run;
import gavel.sandbox.LimitKind;
import gavel.store.Data;
import gavel.store.Key;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a reader needs to understand a test's verdict. All its text is raw.
 *
 * @param message one line: the first difference, the exception, or the limit that was passed
 * @param outputKey equal for equal outputs; for grouping only, as a short output can be guessed
 *     from it
 * @param exchange whether {@code output} is a talk with an interactor, so that nothing is expected
 */
public record Evidence(
    String message,
    Excerpt input,
    Excerpt expected,
    Excerpt output,
    String errors,
    Optional<Ending.Crashed> crash,
    Key outputKey,
    boolean exchange) {
  static Evidence ofStreams(Ruling ruling, PreparedTest test, Run run) {
    Optional<Mismatch.Offsets> difference = ruling.fault().flatMap(Mismatch::firstDifference);
    return new Evidence(
        ruling.fault().map(Mismatch::message).orElse("the output is right"),
        Excerpt.head(test.input()),
        difference
            .map(at -> Excerpt.around(test.answer(), at.inAnswer()))
            .orElseGet(() -> Excerpt.head(test.answer())),
        difference
            .map(at -> Excerpt.around(run.output(), at.inOutput()))
            .orElseGet(() -> Excerpt.head(run.output())),
        run.errors(),
        crash(ruling, run),
        Key.of(run.output()),
        false);
  }

  static Evidence ofDialogue(Ruling ruling, PreparedTest test, Exchange exchange) {
    Run run = exchange.run();
    Transcript.Tail said = exchange.transcript();
    boolean idle =
        ruling.verdict() == Verdict.TLE
            && run.ending().equals(new Ending.Exceeded(LimitKind.WALL_TIME));
    return new Evidence(
        ruling.fault().map(Mismatch::message).orElse("the interactor accepted the exchange")
            + (idle ? "; does it flush its output after each line?" : ""),
        Excerpt.head(test.input()),
        Excerpt.head(Data.EMPTY),
        new Excerpt(
            said.text(),
            said.linesBefore() + 1,
            OptionalInt.empty(),
            said.linesBefore() > 0,
            false),
        run.errors(),
        crash(ruling, run),
        Key.of(said.text()),
        true);
  }

  private static Optional<Ending.Crashed> crash(Ruling ruling, Run run) {
    return ruling.verdict() == Verdict.RE && run.ending() instanceof Ending.Crashed crash
        ? Optional.of(crash)
        : Optional.empty();
  }
}
