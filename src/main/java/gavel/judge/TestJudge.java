package gavel.judge;

import gavel.base.JudgeException;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.run.Build;
import gavel.run.Cores;
import gavel.run.Program;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Judges one program on single tests, and decides which runs must be made again. Safe to call from
 * several threads.
 */
public final class TestJudge implements AutoCloseable {

  /** After so many runs that were over even alone, it is the program and not the machine. */
  private static final int MOST_VAIN_RETRIES = 3;

  private final ProgramUnderTest tested;
  private final Cores cores;
  private final AtomicInteger vainRetries = new AtomicInteger();

  public TestJudge(PreparedProblem problem, Program program, boolean showAccepted) {
    tested =
        new ProgramUnderTest(program, problem.limits(program.source().language()), showAccepted);
    cores = problem.cores();
  }

  /**
   * By the quickest way that the program qualifies for. The outcome may need confirming, and is not
   * concealed.
   */
  public Outcome run(PreparedTest test) {
    return cores.inTurn(tested.limits(), () -> judge(test, false));
  }

  /** In a process of its own, as a measurement of its time must be. */
  public Outcome runFresh(PreparedTest test) {
    return cores.inTurn(tested.limits(), () -> judge(test, true));
  }

  /** Runs and confirms. */
  public Outcome decide(PreparedTest test) {
    return confirm(test, run(test));
  }

  /**
   * A shortcut's failure cannot differ from a fresh one. The failure that a verdict rests on is run
   * fresh all the same, so that its figures and its stack trace are a real process's.
   *
   * @param isDecisive whether a verdict rests on it
   */
  static boolean needsConfirming(Outcome outcome, boolean isDecisive) {
    return outcome.margin() == Margin.JUST_OVER
        || (isDecisive
            && outcome instanceof Outcome.Judged judged
            && judged.failed()
            && judged.runner().isShortcut());
  }

  /** The outcome that stands, for a test that a verdict may rest on. */
  Outcome confirm(PreparedTest test, Outcome first) {
    if (!needsConfirming(first, true)) {
      return first;
    }
    return first.margin() == Margin.JUST_OVER
        ? tryAlone(test, (Outcome.Judged) first)
        : confirm(test, runFresh(test));
  }

  private Outcome tryAlone(PreparedTest test, Outcome.Judged first) {
    Outcome alone =
        vainRetries.get() >= MOST_VAIN_RETRIES
            ? first
            : cores.quietly(tested.limits(), () -> judge(test, true));
    vainRetries.addAndGet(alone.failed() ? 1 : 0);
    return alone instanceof Outcome.Judged judged ? judged.asCloseCall() : alone;
  }

  private Outcome judge(PreparedTest test, boolean fresh) {
    Optional<Build.Failed> unstartable = tested.program().whyItCannotStart();
    if (test.check().startsTheProgram() && unstartable.isPresent()) {
      return Outcome.Judged.compileError("the program cannot be started", unstartable.get());
    }
    try {
      Outcome.Judged judged = test.check().judge(test, tested, fresh);
      return tested.showsAccepted() || judged.failed() ? judged : judged.concealed();
    } catch (JudgeException e) {
      return new Outcome.JudgeError(e.reason());
    }
  }

  @Override
  public void close() {
    tested.close();
  }
}
