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

  /** The faults that show while the tests are listed. With one, no submission can be graded. */
  List<Check> onDiscovery() {
    return problem.referenceFaults().stream()
        .map(
            fault ->
                new Check(
                    Conclusion.ERROR,
                    "reference",
                    problem.reference().source().name()
                        + " "
                        + fault.describe(options.has(Flag.REVEAL))))
        .toList();
  }

  /** Each must compile, and should be known to be wrong. */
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
    return Grades.onCodeAlone(problem, options.with(Flag.STRICT).with(Flag.FAIL_FAST).withJobs(1))
        .map(onCode -> problem.grade(source, onCode))
        .map(
            result ->
                switch (result.verdict()) {
                  case AC ->
                      new Check(
                          Conclusion.WARNING,
                          subject,
                          "passes the problem's own tests; can any test catch it?");
                  case JE -> new Check(Conclusion.ERROR, subject, Grades.explain(result));
                  case WA, TLE, MLE, OLE, RE, CE, SKIPPED ->
                      new Check(Conclusion.OK, subject, Grades.summarise(result));
                })
        .orElse(
            new Check(
                Conclusion.OK,
                subject,
                "compiles; the problem has no tests of its own to show that it is wrong"));
  }

  /** On every test, the extra ones too. */
  List<Check> reference() {
    Optional<Path> path = problem.problem().reference();
    if (path.isEmpty()) {
      return List.of(new Check(Conclusion.SKIPPED, "reference", "the problem has none"));
    }
    boolean gradedAsExample =
        problem.problem().origin().format() != Origin.Format.DESCRIPTOR
            && problem.problem().examples().stream()
                .map(Example::path)
                .anyMatch(path.get()::equals);
    if (gradedAsExample) {
      return List.of();
    }
    BuildInput source = problem.reference().input();
    Optional<GradeOptions> onCode = Grades.onCodeAlone(problem, options.with(Flag.STRICT));
    if (onCode.isEmpty()) {
      problem.buildTool("reference", source).close();
      return List.of(
          new Check(
              Conclusion.OK,
              "reference",
              source.name() + " compiles; the problem has no tests of its own for it"));
    }
    GradeResult result = problem.grade(source, onCode.get());
    tabulate(source.name(), result);
    if (result.isPartlyRight()) {
      timings.add(source.name(), source, result);
      return List.of(
          new Check(
              Conclusion.WARNING,
              "reference",
              source.name()
                  + " gets "
                  + Grades.score(result)
                  + "as the checker keeps back points"));
    }
    if (result.verdict() == Verdict.AC) {
      timings.add(source.name(), source, result);
      return List.of(
          new Check(
              Conclusion.OK,
              "reference",
              source.name()
                  + (source.provided().requirements().runsProgram()
                      ? " agrees with every answer"
                      : " passes every test")));
    }
    List<Check> faults =
        result.tests().stream()
            .filter(test -> test.outcome().failed())
            .map(test -> referenceFault(source, test))
            .toList();
    return faults.isEmpty()
        ? List.of(
            new Check(
                Conclusion.ERROR,
                "reference",
                source.name() + " gets " + Grades.explain(result) + Grades.compilerLines(result)))
        : faults;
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

  /** None unless the problem has subtasks. */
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
            .orElse(example.promise().isAccepted());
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
