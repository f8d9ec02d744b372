package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.core.JudgeException;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.judge.Outcome;
import gavel.judge.TestJudge;
import gavel.judge.TestResult;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Example;
import gavel.problem.Origin;
import gavel.problem.Verdict;
import gavel.program.Program;
import gavel.program.RunnerKind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Grades a problem's reference and examples, and times those that are accepted. */
final class SolutionChecks {
  /** More than one, as the first test in a resident JVM pays for warming it up. */
  private static final int TIMED_TESTS = 3;

  private final PreparedProblem problem;

  private final GradeOptions options;
  private final ProgressListener progress;
  private final List<Timing> timings = new CopyOnWriteArrayList<>();

  SolutionChecks(PreparedProblem problem, boolean reveal, ProgressListener progress) {
    this.problem = problem;
    this.progress = progress;

    options = GradeOptions.DEFAULT.with(Flag.REVEAL, reveal);
  }

  /** On every test, the extra ones too. */
  List<Check> reference() {
    Optional<Path> path = problem.problem().reference();
    if (path.isEmpty()) {
      return List.of(new Check(Conclusion.SKIPPED, "reference", "the problem has none"));
    }
    boolean gradedAsExample =
        problem.problem().origin().format() == Origin.Format.ICPC_PACKAGE
            && problem.problem().examples().stream()
                .map(Example::path)
                .anyMatch(path.get()::equals);
    if (gradedAsExample) {
      return List.of();
    }
    Source source = problem.reference().source();
    GradeResult result = new Judge(problem).grade(source, options.with(Flag.STRICT));
    if (result.verdict() == Verdict.AC) {
      time(source.name(), source, result);
      return List.of(
          new Check(Conclusion.OK, "reference", source.name() + " agrees with every answer"));
    }
    List<Check> faults =
        result.tests().stream()
            .filter(test -> test.outcome().failed())
            .map(test -> referenceFault(source, test))
            .toList();
    return faults.isEmpty()
        ? List.of(
            new Check(
                Conclusion.ERROR, "reference", source.name() + " gets " + Grades.explain(result)))
        : faults;
  }

  private static Check referenceFault(Source source, TestResult test) {
    return new Check(
        test.verdict() == Verdict.WA ? Conclusion.FAILED : Conclusion.ERROR,
        "reference",
        "%s gets %s on %s%s"
            .formatted(
                source.name(),
                test.verdict(),
                test.name(),
                test.outcome().message().map(reason -> ": " + reason).orElse("")));
  }

  List<Check> examples() {
    List<Example> examples = problem.problem().examples();
    int jobs = problem.workbench().jobs(problem.limits());
    GradeOptions shared = options.withJobs(Math.max(1, jobs / Math.max(1, examples.size())));
    return progress.map(examples, jobs, "examples", example -> example(example, shared));
  }

  private Check example(Example example, GradeOptions shared) {
    ExampleCheck graded = ExampleCheck.of(example, problem, shared);
    if (graded.check().status() == Conclusion.OK && example.promise().isAccepted()) {
      time(example.name(), problem.examples().source(example), graded.result().orElseThrow());
    }
    return graded.check();
  }

  Optional<Timing> slowest() {
    return timings.stream().max(Comparator.comparingDouble(Timing::shareOfLimit));
  }

  /** A resident JVM's figure leaves out the start-up that a verdict on time would include. */
  private void time(String name, Source source, GradeResult result) {
    List<TestResult> slowest =
        result.tests().stream()
            .filter(TestResult::counted)
            .sorted(Comparator.comparing((TestResult test) -> timeOf(test.outcome())).reversed())
            .limit(TIMED_TESTS)
            .toList();
    for (TestResult test : slowest) {
      boolean resident =
          test.outcome() instanceof Outcome.Judged judged && judged.runner() == RunnerKind.RESIDENT;
      Outcome fresh = resident ? rerun(source, test.name()) : test.outcome();
      timings.add(new Timing(name, test.name(), timeOf(fresh), result.limits().time()));
    }
  }

  private Outcome rerun(Source source, String testName) {
    PreparedTest test =
        problem.tests().stream().filter(t -> t.name().equals(testName)).findFirst().orElseThrow();
    try (Program program = problem.workbench().buildTool("solution", source);
        TestJudge fresh = new TestJudge(problem, program, false)) {
      Outcome outcome = fresh.runFresh(test);
      if (outcome instanceof Outcome.JudgeError error) {
        throw new JudgeException(error.reason());
      }
      return outcome;
    }
  }

  private static Duration timeOf(Outcome outcome) {
    return outcome instanceof Outcome.Judged judged ? judged.usage().time() : Duration.ZERO;
  }
}
