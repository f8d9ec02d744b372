package gavel.judge;

import gavel.checker.Checker;
import gavel.checker.Exchange;
import gavel.checker.Interactor;
import gavel.checker.Mismatch;
import gavel.checker.Transcript;
import gavel.core.JudgeException;
import gavel.prepare.PreparedTest;
import gavel.prepare.TestKind;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.program.RunnerKind;
import gavel.sandbox.LimitKind;
import gavel.store.Data;
import gavel.store.Key;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Judges one program on single tests, and decides which runs must be made again. Safe to call from
 * several threads.
 */
public final class TestJudge implements AutoCloseable {
  private final Program program;
  private final Runner runner;
  private final Limits limits;
  private final boolean showAccepted;

  public TestJudge(Program program, Limits limits, boolean showAccepted) {
    this.program = program;
    this.runner = program.open(limits);
    this.limits = limits;
    this.showAccepted = showAccepted;
  }

  /**
   * By the quickest way that the program qualifies for. The outcome may need confirming, and is not
   * concealed.
   */
  public Outcome run(PreparedTest test) {
    return judge(test, runner::run);
  }

  /** In a process of its own, as a measurement of its time must be. */
  public Outcome runFresh(PreparedTest test) {
    return judge(test, runner::runFresh);
  }

  /** The outcome that stands: {@code first} itself, unless it is doubtful. */
  public Outcome confirm(PreparedTest test, Outcome first) {
    return isDoubtful(first) ? runFresh(test) : first;
  }

  /** Runs and confirms. */
  public Outcome decide(PreparedTest test) {
    return confirm(test, run(test));
  }

  /** A failure is believed only from a process of its own. */
  static boolean isDoubtful(Outcome outcome) {
    return outcome instanceof Outcome.Judged judged
        && judged.failed()
        && judged.runner() != RunnerKind.FRESH;
  }

  private Outcome judge(PreparedTest test, Function<Request, Run> running) {
    try {
      if (test.kind() instanceof TestKind.Streams streams) {
        return check(test, streams.checker(), running);
      }
      if (test.kind() instanceof TestKind.Dialogue dialogue) {
        return converse(test, dialogue.interactor());
      }
      throw new IllegalArgumentException(test.kind().toString());
    } catch (JudgeException e) {
      return new Outcome.JudgeError(e.reason());
    }
  }

  private Outcome check(PreparedTest test, Checker checker, Function<Request, Run> running) {
    try (Run run = running.apply(Request.of(test.input()))) {
      if (!run.succeeded()) {
        Evidence evidence =
            evidence("the program " + run.ending().describe(limits), Optional.empty(), test, run);
        return new Outcome.Judged(
            verdictOf(run.ending()), run.usage(), run.runner(), Optional.of(evidence));
      }
      Optional<Mismatch> mismatch = checker.check(test.input(), test.answer(), run.output());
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
    }
  }

  private Outcome converse(PreparedTest test, Interactor interactor) {
    Exchange exchange = interactor.talk(program, limits, test.input(), test.answer());
    try (Run run = exchange.run()) {
      Verdict verdict =
          exchange.rejection().isPresent()
              ? Verdict.WA
              : run.succeeded() ? Verdict.AC : verdictOf(run.ending());
      Transcript.Tail said = exchange.transcript();
      Evidence evidence =
          new Evidence(
              exchange.rejection().map(Mismatch::message).orElseGet(() -> endOfConversation(run)),
              Excerpt.head(test.input()),
              Excerpt.head(Data.EMPTY),
              new Excerpt(
                  said.text(),
                  said.linesBefore() + 1,
                  OptionalInt.empty(),
                  said.linesBefore() > 0,
                  false),
              run.errors(),
              verdict == Verdict.RE && run.ending() instanceof Ending.Crashed crash
                  ? Optional.of(crash)
                  : Optional.empty(),
              Key.of(said.text()),
              true);
      return new Outcome.Judged(
          verdict,
          run.usage(),
          run.runner(),
          Optional.of(evidence).filter(any -> showAccepted || verdict != Verdict.AC));
    }
  }

  private String endOfConversation(Run run) {
    boolean idle = run.ending().equals(new Ending.Exceeded(LimitKind.WALL_TIME));
    return run.succeeded()
        ? "the interactor accepted the exchange"
        : "the program "
            + run.ending().describe(limits)
            + (idle ? "; does it flush its output after each line?" : "");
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
        Key.of(run.output()),
        false);
  }

  @Override
  public void close() {
    runner.close();
  }
}
