package gavel.author;

import gavel.author.MutationResult.Survivor;
import gavel.author.stress.InputSource;
import gavel.author.stress.SearchResult;
import gavel.author.stress.Stress;
import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.tools.Inputs;
import gavel.problem.Verdict;
import gavel.run.Program;
import gavel.source.Source;
import gavel.source.mutation.Mutant;
import gavel.source.mutation.Mutants;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Grades the mutants of a problem's reference, and searches for inputs that expose those which
 * pass.
 */
public record MutationTester(PreparedProblem problem, ProgressListener progress) {
  private static final GradeOptions STRICTLY =
      GradeOptions.DEFAULT.with(GradeOptions.Flag.STRICT).with(GradeOptions.Flag.FAIL_FAST);

  /** Each survivor faces up to {@code runs} random inputs. */
  public MutationResult run(long seed, int runs) {
    Source reference = problem.reference().source();
    List<Mutant> mutants = Mutants.of(reference);
    requirePassing(reference);
    int jobs = problem.cores().jobs(problem.limits(reference.language()));

    List<Verdict> verdicts =
        progress.map(
            mutants, jobs, "mutants", m -> grade(m.source(), STRICTLY.withJobs(1)).verdict());
    List<Mutant> alive =
        IntStream.range(0, mutants.size())
            .filter(i -> verdicts.get(i) == Verdict.AC)
            .mapToObj(mutants::get)
            .toList();
    int uncompilable = Collections.frequency(verdicts, Verdict.CE);

    boolean canSearch = problem.inputs().canGenerate();
    Stress stress =
        new Stress(
            problem,
            List.of(InputSource.of(problem)),
            new Stress.Plan(seed, runs, Optional.empty(), Inputs.LARGEST_SIZE, false, 1),
            Stress.Listener.SILENT);
    List<Survivor> survivors =
        progress.map(
            alive,
            jobs,
            "survivors searched",
            mutant ->
                new Survivor(
                    mutant, canSearch ? Optional.of(search(mutant, stress)) : Optional.empty()));
    return new MutationResult(
        mutants.size() - uncompilable, uncompilable, canSearch ? runs : 0, survivors);
  }

  /** Tests that fail the reference itself would seem to kill every mutant. */
  private void requirePassing(Source reference) {
    GradeResult result = grade(reference, STRICTLY);
    if (result.verdict() != Verdict.AC) {
      throw new JudgeException(
          "the reference %s gets %s%s, so its mutants would prove nothing; see 'gavel verify'"
              .formatted(
                  reference.name(),
                  result.verdict(),
                  result.decisiveTest().map(test -> " on test '" + test.name() + "'").orElse("")));
    }
  }

  private GradeResult grade(Source source, GradeOptions options) {
    Optional<GradeOptions> onCode =
        Grades.onCodeAlone(problem, options, test -> test.check().decidesTheVerdict());
    if (onCode.isEmpty()) {
      throw new BadInputException(
          problem.problem().id() + " has no tests of its own, so there are none to try mutants on");
    }
    GradeResult result = problem.grade(problem.reference().input().with(source), onCode.get());
    if (result.verdict() == Verdict.JE) {
      throw new JudgeException(Grades.explain(result));
    }
    return result;
  }

  private SearchResult search(Mutant mutant, Stress stress) {
    try (Program program =
        problem.buildTool("mutant", problem.reference().input().with(mutant.source()))) {
      SearchResult result = stress.search(program);
      Optional<String> shortfall = result.coverage().shortfall();
      if (result.failure().isEmpty() && shortfall.isPresent()) {
        throw new JudgeException(shortfall.get());
      }
      return result;
    }
  }
}
