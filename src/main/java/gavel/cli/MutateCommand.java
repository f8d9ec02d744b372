package gavel.cli;

import gavel.author.MutationResult;
import gavel.author.MutationTester;
import gavel.author.TestSaver;
import gavel.author.stress.Counterexample;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.report.MutationReport;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "mutate",
    description = {
      "Find the small mistakes that a problem's tests would miss.",
      "Unless told otherwise, each mutant that passes the tests faces 1000 inputs from seed 1."
    })
final class MutateCommand extends Subcommand {
  private static final int USUAL_COUNT = 1000;

  /** Fixed, so that a check in CI does not change its mind between two runs. */
  private static final long USUAL_SEED = 1;

  @Mixin private ProblemArgument problem;
  @Mixin private RandomOptions random;
  @Mixin private SaveOptions save;

  @Override
  int run(Grader grader) {
    int count = random.count(USUAL_COUNT, Integer.MAX_VALUE);
    try (PreparedProblem prepared = problem.prepare(grader, console())) {
      Optional<TestSaver> saver = save.saver(prepared.problem());
      grader.noticeIfUncontained();
      MutationResult result;
      try (Progress progress = new Progress(console())) {
        result =
            new MutationTester(prepared, progress::count).run(random.seedOr(USUAL_SEED), count);
      }
      MutationReport report = new MutationReport(result);
      console().out().print(common.json() ? report.json() + "\n" : report.text(ink()));
      for (Counterexample missing : result.missingTests()) {
        saver.ifPresent(to -> console().notice("saved as " + to.save("mutant", missing)));
      }
      return result.missingTests().isEmpty() ? ExitCode.OK : ExitCode.FAILED;
    }
  }
}
