package gavel.judge.checker;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Scratch;
import gavel.problem.Tool;
import gavel.run.JvmStack;
import gavel.run.LiveRun;
import gavel.run.Program;
import gavel.run.Request;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The judge's side of an interactive problem. Safe to call from several threads.
 *
 * @param logChecker checks the log that a testlib interactor wrote
 */
public record Interactor(
    Tool tool, Supplier<Program> program, Checker logChecker, Scratch scratch) {
  /** How many times longer an exchange may take if it was still going on at the wall limit. */
  private static final int EXTENSION = 8;

  /**
   * Runs the submission and the interactor to their end, each in its own sandbox. The caller closes
   * the exchange's run, and checks its CPU time.
   *
   * @throws JudgeException if the interactor failed first
   */
  public Exchange talk(
      Program submission, Limits limits, Duration overtime, Data input, Data answer) {
    return JvmStack.decide(
        stack ->
            talk(
                submission,
                limits,
                Request.of(Data.EMPTY).withOvertime(overtime).withStack(stack),
                input,
                answer),
        Exchange::run,
        limits);
  }

  private Exchange talk(
      Program submission, Limits limits, Request request, Data input, Data answer) {
    // Waiting for the interactor, the relays or a busy machine is not the submission's fault.
    return attempt(submission, limits, request, input, answer, true)
        .or(
            () ->
                attempt(
                    submission,
                    limits.withTime(limits.time().multipliedBy(EXTENSION)),
                    request.withOvertime(Duration.ZERO),
                    input,
                    answer,
                    false))
        .orElseThrow();
  }

  /**
   * Returns nothing if {@code mayRepeat} is set and the two were still talking at the wall limit.
   */
  private Optional<Exchange> attempt(
      Program submission,
      Limits limits,
      Request request,
      Data input,
      Data answer,
      boolean mayRepeat) {
    // When both wait, the submission's clock must run out first.
    Limits patient = tool.limits().withTime(tool.limits().time().plus(limits.time()));
    try (ToolCall call = new ToolCall("interactor", tool, scratch);
        LiveRun judge = program.get().open(patient).start(call.asInteractor(input, answer));
        LiveRun solver = submission.open(limits).start(request)) {
      return new Conversation(solver, judge, call)
          .await(mayRepeat)
          .map(exchange -> exchange.then(() -> logChecker.appraise(input, answer, call.log())));
    }
  }
}
