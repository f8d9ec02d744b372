package gavel.checker;

import gavel.problem.Tool;
import gavel.program.Limits;
import gavel.program.LiveRun;
import gavel.program.Program;
import gavel.program.Request;
import gavel.store.Data;
import gavel.store.Scratch;
import java.util.function.Supplier;

/** The judge's side of an interactive problem. Safe to call from several threads. */
public final class Interactor {
  private final Tool tool;
  private final Supplier<Program> program;
  private final Checker logChecker;
  private final Scratch scratch;

  /** {@code logChecker} has the last word on what a testlib interactor wrote down. */
  public Interactor(Tool tool, Supplier<Program> program, Checker logChecker, Scratch scratch) {
    this.tool = tool;
    this.program = program;
    this.logChecker = logChecker;
    this.scratch = scratch;
  }

  /**
   * Runs both to their end, each in a sandbox of its own. The caller closes the exchange's run.
   *
   * @throws JudgeException if the interactor failed first
   */
  public Exchange talk(Program submission, Limits limits, Data input, Data answer) {
    // When both wait, the submission's clock must run out first.
    Limits patient = tool.limits().withTime(tool.limits().time().plus(limits.time()));
    try (ToolCall call = new ToolCall("interactor", tool, scratch);
        LiveRun judge = program.get().start(patient, call.asInteractor(input, answer));
        LiveRun solver = submission.start(limits, Request.of(Data.EMPTY))) {
      Exchange exchange = new Conversation(solver, judge, call).await();
      return exchange.rejection().isPresent() || !exchange.run().succeeded()
          ? exchange
          : new Exchange(
              exchange.run(), logChecker.check(input, answer, call.log()), exchange.transcript());
    }
  }
}
