package gavel.judge;

import gavel.checker.Exchange;
import gavel.core.JudgeException;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.prepare.TestKind;
import gavel.problem.Award;
import gavel.problem.Verdict;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.program.RunnerKind;
import gavel.sandbox.Usage;
import gavel.workbench.Cores;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Judges one program on single tests, and decides which runs must be made again. Safe to call from
 * several threads.
 */
public final class TestJudge implements AutoCloseable {
  /** A program may go on for a third of its time limit more, to show whether it was close. */
  private static final int LIMIT_PER_OVERTIME = 3;

  /** After so many runs that were over even alone, it is the program and not the machine. */
  private static final int MOST_VAIN_RETRIES = 3;

  private final Program program;
  private final Runner runner;
  private final MethodJudge methods;
  private final OwnTestsJudge ownTests;
  private final Limits limits;
  private final Duration overtime;
  private final Cores cores;
  private final boolean showAccepted;
  private final AtomicInteger vainRetries = new AtomicInteger();

  public TestJudge(PreparedProblem problem, Program program, boolean showAccepted) {
    this.program = program;
    this.showAccepted = showAccepted;
    limits = problem.limits(program.source().language());
    overtime = limits.time().dividedBy(LIMIT_PER_OVERTIME);
    cores = problem.workbench().cores();
    runner = program.open(limits);
    methods = new MethodJudge(program, limits, overtime);
    ownTests = new OwnTestsJudge(program.source(), limits);
  }

  /**
   * By the quickest way that the program qualifies for. The outcome may need confirming, and is not
   * concealed.
   */
  public Outcome run(PreparedTest test) {
    return cores.shared(() -> judge(test, false));
  }

  /** In a process of its own, as a measurement of its time must be. */
  public Outcome runFresh(PreparedTest test) {
    return cores.shared(() -> judge(test, true));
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
        vainRetries.get() >= MOST_VAIN_RETRIES ? first : cores.alone(() -> judge(test, true));
    vainRetries.addAndGet(alone.failed() ? 1 : 0);
    return alone instanceof Outcome.Judged judged ? judged.asCloseCall() : alone;
  }

  private Outcome judge(PreparedTest test, boolean fresh) {
    try {
      Outcome.Judged judged = byKind(test, fresh);
      return showAccepted || judged.failed() ? judged : judged.concealed();
    } catch (JudgeException e) {
      return new Outcome.JudgeError(e.reason());
    }
  }

  private Outcome.Judged byKind(PreparedTest test, boolean fresh) {
    TestKind kind = test.kind();
    if (test.startsTheProgram() && program.whyItCannotStart().isPresent()) {
      return Outcome.Judged.compileError(
          "the program cannot be started", program.whyItCannotStart().orElseThrow());
    }
    if (kind instanceof TestKind.Streams streams) {
      return onStreams(test, streams, fresh);
    }
    if (kind instanceof TestKind.Dialogue dialogue) {
      return inDialogue(test, dialogue);
    }
    if (kind instanceof TestKind.Method method) {
      return methods.judge(test, method, fresh);
    }
    if (kind instanceof TestKind.OwnTests own) {
      return ownTests.judge(own);
    }
    if (kind instanceof TestKind.Compiles) {
      return new Outcome.Judged(
          Verdict.AC,
          Usage.NONE,
          RunnerKind.FRESH,
          Margin.CLEAR,
          Optional.of(Evidence.of("it compiles", List.of(), "")),
          Optional.empty());
    }
    throw new IllegalArgumentException(kind.toString());
  }

  private Outcome.Judged onStreams(PreparedTest test, TestKind.Streams kind, boolean fresh) {
    Request request = kind.invocation().request(test.input(), kind.io()).withOvertime(overtime);
    try (Run run =
        fresh || kind.invocation().exitCode() != 0
            ? runner.runFresh(request)
            : runner.run(request)) {
      Comparison comparison = Comparison.of(test, kind, run);
      Ruling ruling =
          Ruling.of(
              run.ending(),
              Comparison.endedWell(kind, run),
              run.usage(),
              comparison.mismatch(),
              limits,
              overtime);
      return outcome(
          run,
          ruling,
          comparison.award(),
          () ->
              comparison.evidence(
                  ruling,
                  test,
                  kind,
                  run,
                  new Hints(program.source(), test, kind, run, comparison).on(ruling.verdict())));
    }
  }

  private Outcome.Judged inDialogue(PreparedTest test, TestKind.Dialogue kind) {
    Exchange exchange =
        kind.interactor().talk(program, limits, overtime, test.input(), test.answer());
    try (Run run = exchange.run()) {
      Ruling ruling =
          Ruling.of(run.ending(), run.usage(), exchange.appraisal().mismatch(), limits, overtime);
      return outcome(
          run,
          ruling,
          exchange.appraisal().award(),
          () -> Evidence.ofDialogue(ruling, test, exchange));
    }
  }

  private Outcome.Judged outcome(
      Run run, Ruling ruling, Optional<Award> award, Supplier<Evidence> evidence) {
    boolean shown = showAccepted || ruling.verdict() != Verdict.AC;
    return new Outcome.Judged(
        ruling.verdict(),
        run.usage(),
        run.runner(),
        ruling.margin(),
        shown ? Optional.of(evidence.get()) : Optional.empty(),
        Optional.empty(),
        award.filter(any -> ruling.verdict() == Verdict.AC),
        ruling.verdict() == Verdict.AC ? Optional.empty() : program.missingModules(run.ending()));
  }

  @Override
  public void close() {
    runner.close();
    methods.close();
  }
}
