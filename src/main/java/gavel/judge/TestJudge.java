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

  /**
   * After this many retries that still exceeded the limit, the program is slow, and not the
   * machine.
   */
  private static final int MOST_FAILED_RETRIES = 3;

  private final ProgramUnderTest tested;
  private final Cores cores;
  private final AtomicInteger failedRetries = new AtomicInteger();

  public TestJudge(PreparedProblem problem, Program program, boolean showAccepted) {
    tested =
        new ProgramUnderTest(program, problem.limits(program.source().language()), showAccepted);
    cores = problem.cores();
  }

  /**
   * Runs a test in the quickest way that the program qualifies for. The outcome may need
   * confirming, and may hold the content of a hidden test.
   */
  public Outcome run(PreparedTest test) {
    return cores.inTurn(tested.limits(), () -> judge(test, false));
  }

  /** Runs a test in a new process, so that its time includes starting up. */
  public Outcome runFresh(PreparedTest test) {
    return cores.inTurn(tested.limits(), () -> judge(test, true));
  }

  /** Runs and confirms. */
  public Outcome decide(PreparedTest test) {
    return confirm(test, run(test));
  }

  /**
   * Whether a test must run again: after a close call, or after a failure in a reused process that
   * decides the verdict. The second is repeated in a new process, so that its time and memory are
   * comparable with another judge's.
   *
   * @param isDecisive whether a verdict rests on it
   */
  static boolean needsConfirming(Outcome outcome, boolean isDecisive) {
    return outcome.margin() == Margin.JUST_OVER
        || (isDecisive
            && outcome instanceof Outcome.Judged judged
            && judged.failed()
            && judged.runner().isShortcut()
            && judged.doubt().isEmpty());
  }

  /** The outcome that stands, for a test that a verdict may rest on. */
  Outcome confirm(PreparedTest test, Outcome first) {
    if (!needsConfirming(first, true)) {
      return first;
    }
    Outcome.Judged judged = (Outcome.Judged) first;
    if (first.margin() == Margin.JUST_OVER) {
      return retryQuietly(test, judged);
    }
    Outcome fresh = confirm(test, runFresh(test));
    // Otherwise a program that is right only by luck would get two tries at every test.
    return fresh.failed()
        ? fresh
        : judged.withDoubt(
            "the program failed a test and then passed it, so its output seems to depend on chance; the first run counts");
  }

  private Outcome retryQuietly(PreparedTest test, Outcome.Judged first) {
    Outcome retry =
        failedRetries.get() >= MOST_FAILED_RETRIES
            ? first
            : cores.quietly(tested.limits(), () -> judge(test, true));
    failedRetries.addAndGet(retry instanceof Outcome.Judged && retry.failed() ? 1 : 0);
    return retry instanceof Outcome.Judged judged ? judged.asCloseCall() : retry;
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
