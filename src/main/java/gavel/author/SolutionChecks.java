package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.base.store.Folders;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.result.TestResult;
import gavel.problem.Example;
import gavel.problem.Origin;
import gavel.problem.Verdict;
import gavel.source.BuildInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Grades a problem's reference and examples. */
final class SolutionChecks {

  private final PreparedProblem problem;

  private final GradeOptions options;
  private final ProgressListener progress;
  private final SolutionTimings timings;
  private final List<SolutionRow> rows = new ArrayList<>();

  SolutionChecks(PreparedProblem problem, boolean reveal, ProgressListener progress) {
    this.problem = problem;
    this.progress = progress;
    timings = new SolutionTimings(problem);

    options = GradeOptions.DEFAULT.with(Flag.REVEAL, reveal);
  }

  /**
   * The reference's faults that show while the tests are listed. With any, nothing can be graded.
   */
  List<Check> onDiscovery() {
    return problem.referenceFaults().stream()
        .map(fault -> fault.describe(options.has(Flag.REVEAL)))
        .map(fault -> Check.error("reference", problem.reference().source().name() + " " + fault))
        .toList();
  }

  /** Checks that each faulty version compiles, and that the problem's own tests catch it. */
  List<Check> faultyVersions() {
    return progress.map(
        problem.faultyVersions(),
        problem.cores().jobs(problem.limits()),
        "faulty versions",
        this::faultyVersion);
  }

  private Check faultyVersion(Map.Entry<Path, BuildInput> version) {
    String subject = "faulty version " + Folders.name(version.getKey());
    BuildInput source = version.getValue();
    problem.buildTool("faulty version", source).close();
    Optional<GradeOptions> onCode =
        Grades.onCodeAlone(problem, options.with(Flag.STRICT).with(Flag.FAIL_FAST).withJobs(1));
    if (onCode.isEmpty()) {
      return Check.ok(
          subject, "compiles; the problem has no tests of its own to show that it is wrong");
    }
    GradeResult result = problem.grade(source, onCode.get());
    return switch (result.verdict()) {
      case AC -> Check.warning(subject, "passes the problem's own tests; can any test catch it?");
      case JE -> Check.error(subject, Grades.explain(result));
      case WA, TLE, MLE, OLE, RE, CE, SKIPPED -> Check.ok(subject, Grades.summarise(result));
    };
  }

  /** Grades the reference on every test, including the extra ones. */
  List<Check> reference() {
    Optional<Path> path = problem.problem().reference();
    if (path.isEmpty()) {
      return List.of(Check.skipped("reference", "the problem has none"));
    }
    boolean gradedAsExample =
        problem.problem().origin().format() != Origin.Format.DESCRIPTOR
            && problem.problem().examples().stream()
                .map(Example::path)
                .anyMatch(path.get()::equals);
    if (gradedAsExample) {
      return List.of();
    }
    if (problem.hasOnlyASkeleton()) {
      return List.of(Check.skipped("reference", "the problem has none"));
    }
    BuildInput source = problem.reference().input();
    Optional<GradeOptions> onCode = Grades.onCodeAlone(problem, options.with(Flag.STRICT));
    if (onCode.isEmpty()) {
      problem.buildTool("reference", source).close();
      return List.of(
          Check.ok(
              "reference",
              source.name() + " compiles; the problem has no tests of its own for it"));
    }
    GradeResult result = problem.grade(source, onCode.get());
    tabulate(source.name(), result);
    String gets = source.name() + " gets ";
    if (result.isPartlyRight() || result.verdict() == Verdict.AC) {
      timings.add(source.name(), source, result);
      String success =
          source.provided().requirements().runsProgram()
              ? " agrees with every answer"
              : " passes every test";
      return List.of(
          result.isPartlyRight()
              ? Check.warning(
                  "reference", gets + Grades.score(result) + "as the checker keeps back points")
              : result.deductions().stream()
                  .findFirst()
                  .map(
                      test ->
                          Check.warning(
                              "reference",
                              source.name()
                                  + success
                                  + ", but gets "
                                  + Grades.score(result)
                                  + "with "
                                  + Grades.explain(test)))
                  .orElseGet(() -> Check.ok("reference", source.name() + success)));
    }
    List<Check> faults =
        result.tests().stream()
            .filter(
                test ->
                    test.outcome().failed() && !(test.onlyScores() && test.verdict() == Verdict.WA))
            .map(test -> referenceFault(source, test))
            .toList();
    String whole = gets + Grades.explain(result) + Grades.compilerLines(result);
    return faults.isEmpty() ? List.of(Check.error("reference", whole)) : faults;
  }

  private static Check referenceFault(BuildInput source, TestResult test) {
    return new Check(
        test.verdict() == Verdict.WA ? Conclusion.FAILED : Conclusion.ERROR,
        "reference",
        source.name() + " gets " + Grades.explain(test));
  }

  List<Check> examples() {
    List<Example> examples = problem.problem().examples();
    int jobs = problem.cores().jobs(problem.limits());
    GradeOptions shared = options.withJobs(Math.max(1, jobs / Math.max(1, examples.size())));
    List<ExampleCheck> graded =
        progress.map(examples, jobs, "examples", example -> example(example, shared));
    graded.forEach(
        one -> one.result().ifPresent(result -> tabulate(one.check().subject(), result)));
    return graded.stream().map(SolutionChecks::withCompilerLines).toList();
  }

  private static Check withCompilerLines(ExampleCheck example) {
    Check check = example.check();
    return check.status() == Conclusion.OK
        ? check
        : new Check(
            check.status(),
            check.subject(),
            check.detail() + example.result().map(Grades::compilerLines).orElse(""));
  }

  private void tabulate(String name, GradeResult result) {
    if (problem.problem().hasSubtasks() && result.verdict() != Verdict.JE) {
      rows.add(SolutionRow.of(name, result, problem.resolved()));
    }
  }

  /** The table of results by group. It is empty unless the problem has subtasks. */
  List<SolutionRow> rows() {
    return rows;
  }

  private ExampleCheck example(Example example, GradeOptions shared) {
    ExampleCheck graded = ExampleCheck.of(example, problem, shared);
    boolean isTimed =
        problem
            .problem()
            .limits()
            .derivation()
            .map(rule -> rule.timed().contains(example))
            .orElse(example.expected().isAccepted());
    if (isTimed
        && EnumSet.of(Conclusion.OK, Conclusion.WARNING).contains(graded.check().status())) {
      timings.add(example.name(), problem.examples().input(example), graded.result().orElseThrow());
    }
    return graded;
  }

  Optional<Timing> slowest() {
    return timings.slowest();
  }
}
