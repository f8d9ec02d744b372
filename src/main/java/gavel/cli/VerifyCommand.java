package gavel.cli;

import gavel.author.Verification;
import gavel.author.Verifier;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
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
  int run(Grader grader) {
    Verification result;
    try (PreparedProblem prepared = problem.prepare(grader, console());
        Progress progress = new Progress(console())) {
      grader.noticeIfUncontained();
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
