package gavel.judge;

import gavel.checker.Mismatch;
import gavel.core.JudgeException;
import gavel.prepare.PreparedTest;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.store.Key;
import java.util.Optional;

/** Judges one program on single tests. Safe to call from several threads. */
public final class Trial implements AutoCloseable {
  private final Runner runner;
  private final Limits limits;
  private final boolean showAccepted;

  public Trial(Program program, Limits limits, boolean showAccepted) {
    this.runner = program.open(limits);
    this.limits = limits;
    this.showAccepted = showAccepted;
  }

  /** By the quickest runner that the program qualifies for. The outcome is not concealed. */
  public Outcome judge(PreparedTest test) {
    return judge(test, Request.of(test.input()));
  }

  /** In a process of its own, as a failure that sets a verdict must be. */
  public Outcome judgeFresh(PreparedTest test) {
    return judge(test, Request.of(test.input()).inFreshProcess());
  }

  private Outcome judge(PreparedTest test, Request request) {
    try (Run run = runner.run(request)) {
      if (!run.succeeded()) {
        Evidence evidence =
            evidence("the program " + run.ending().describe(limits), Optional.empty(), test, run);
        return new Outcome.Judged(
            verdictOf(run.ending()), run.usage(), run.runner(), Optional.of(evidence));
      }
      Optional<Mismatch> mismatch = test.checker().check(test.input(), test.answer(), run.output());
      Optional<Evidence> evidence =
          mismatch
              .map(wrong -> evidence(wrong.message(), wrong.firstDifference(), test, run))
              .or(
                  () ->
                      showAccepted
                          ? Optional.of(
                              evidence("the output is right", Optional.empty(), test, run))
                          : Optional.empty());
      return new Outcome.Judged(
          mismatch.isEmpty() ? Verdict.AC : Verdict.WA, run.usage(), run.runner(), evidence);
    } catch (JudgeException e) {
      return new Outcome.JudgeError(e.reason());
    }
  }

  private static Verdict verdictOf(Ending failure) {
    if (!(failure instanceof Ending.Exceeded exceeded)) {
      return Verdict.RE;
    }
    return switch (exceeded.limit()) {
      case CPU_TIME, WALL_TIME -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      case OUTPUT, SCRATCH -> Verdict.OLE;
      case TASKS -> Verdict.RE;
    };
  }

  private static Evidence evidence(
      String message, Optional<Mismatch.Offsets> difference, PreparedTest test, Run run) {
    return new Evidence(
        message,
        Excerpt.head(test.input()),
        difference
            .map(at -> Excerpt.around(test.answer(), at.inAnswer()))
            .orElseGet(() -> Excerpt.head(test.answer())),
        difference
            .map(at -> Excerpt.around(run.output(), at.inOutput()))
            .orElseGet(() -> Excerpt.head(run.output())),
        run.errors(),
        run.ending() instanceof Ending.Crashed crash ? Optional.of(crash) : Optional.empty(),
        Key.of(run.output()));
  }

  @Override
  public void close() {
    runner.close();
  }
}
