package gavel.cli;

import gavel.author.Verification;
import gavel.author.Verifier;
import gavel.engine.Engine;
import gavel.prepare.PreparedProblem;
import gavel.report.VerificationReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "verify",
    description = "Check a problem's inputs, answers, example submissions and time limit.")
final class VerifyCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Option(names = "--reveal", description = "Explain failures on hidden tests too.")
  private boolean reveal;

  @Override
  int run(Engine engine) {
    Verification result;
    try (PreparedProblem prepared = problem.prepare(engine, console());
        Progress progress = new Progress(console())) {
      engine.noticeIfUncontained();
      result = new Verifier(prepared, reveal, progress::count).verify();
    }
    VerificationReport report = new VerificationReport(result);
    console().out().print(common.json() ? report.json() + "\n" : report.text(ink()));
    return switch (result.conclusion()) {
      case OK, SKIPPED, WARNING -> ExitCode.OK;
      case FAILED -> ExitCode.FAILED;
      case ERROR -> ExitCode.JUDGE_ERROR;
    };
  }
}
