package gavel.judge.kind.io;

import gavel.base.store.Key;
import gavel.judge.checker.Exchange;
import gavel.judge.checker.Interactor;
import gavel.judge.checker.Mismatch;
import gavel.judge.checker.Transcript;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Ending;
import gavel.run.Run;
import gavel.run.sandbox.LimitKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Has the program talk with the interactor, which alone sees the input, and which decides. */
record DialogueCheck(Interactor interactor) implements Check {
  @Override
  public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
    Exchange exchange =
        interactor.talk(
            program.program(), program.limits(), program.overtime(), test.input(), test.answer());
    try (Run run = exchange.run()) {
      Ruling ruling =
          Ruling.of(
              run.ending(),
              run.usage(),
              exchange.appraisal().mismatch(),
              program.limits(),
              program.overtime());
      return ruling.outcome(
          program,
          run,
          exchange.appraisal().award(),
          exchange.appraisal().doubt(),
          () -> evidence(ruling, test, exchange));
    }
  }

  @Override
  public boolean startsTheProgram() {
    return true;
  }

  @Override
  public boolean hasOnlyAnInput() {
    return true;
  }

  private static Evidence evidence(Ruling ruling, PreparedTest test, Exchange exchange) {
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
        new Evidence.Titles("input", "", "exchange", Evidence.Titles.STREAMS.errors()),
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
        Optional.of(Key.of(said.text())),
        List.of(),
        Optional.empty());
  }
}
