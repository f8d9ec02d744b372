package gavel.judge;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.core.Parallel;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Verdict;
import gavel.program.Build;
import gavel.program.Limits;
import gavel.program.Source;
import gavel.program.Workbench;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** One submission's way from source to result. */
final class Grading implements AutoCloseable {
  /** Unwinds the schedule, which is where a lazy build turns out to have failed. */
  private static final class DoesNotCompile extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Workbench workbench;
  private final PreparedProblem prepared;
  private final Source submission;
  private final GradeOptions options;
  private final Lazy<CompletableFuture<Build>> build;
  private final Lazy<Trial> trial = new Lazy<>(this::openTrial);
  private Limits limits;

  Grading(Workbench workbench, PreparedProblem prepared, Source submission, GradeOptions options) {
    this.workbench = workbench;
    this.prepared = prepared;
    this.submission = submission;
    this.options = options;
    build = new Lazy<>(() -> Parallel.start(() -> workbench.build(submission)));
    limits = prepared.problem().limits().of(submission.language());
  }

  GradeResult on(Supplier<List<PreparedTest>> chosen) {
    List<PreparedTest> tests = List.of();
    try {
      if (options.memo().equals(OutcomeMemo.NONE)) {
        getAhead();
      }
      tests = chosen.get();
      limits = prepared.limits(submission.language());
      options.listener().started(submission, tests.size());
      List<TestResult> results = new Schedule(tests, options, trial).run(jobs());
      return result(
          Scorer.verdict(results),
          Scorer.score(prepared.problem(), results),
          Optional.empty(),
          Optional.empty(),
          results);
    } catch (DoesNotCompile e) {
      List<TestResult> skipped = skipped(tests);
      Optional<BigDecimal> score =
          Optional.of(BigDecimal.ZERO).filter(zero -> Scorer.covers(prepared.problem(), skipped));
      return result(
          Verdict.CE,
          score,
          Optional.of((Build.Failed) Parallel.await(build.get())),
          Optional.empty(),
          skipped);
    } catch (JudgeException e) {
      return result(
          Verdict.JE, Optional.empty(), Optional.empty(), Optional.of(e.reason()), skipped(tests));
    }
  }

  /** With nothing remembered, a build and a runner are sure to be needed. */
  private void getAhead() {
    CompletableFuture<Build> unused = build.get();
    if (jobs() > 1) {
      workbench.startRunnerEarly(submission.language(), limits);
    }
  }

  private int jobs() {
    return options.jobs().orElseGet(() -> workbench.jobs(limits));
  }

  private Trial openTrial() {
    if (Parallel.await(build.get()) instanceof Build.Built built) {
      return new Trial(built.program(), limits, options.has(GradeOptions.Flag.SHOW_ACCEPTED));
    }
    throw new DoesNotCompile();
  }

  private List<TestResult> skipped(List<PreparedTest> tests) {
    return tests.stream()
        .map(
            test ->
                new TestResult(
                    test.name(),
                    test.group(),
                    Schedule.counts(test, options),
                    new Outcome.Skipped()))
        .toList();
  }

  private GradeResult result(
      Verdict verdict,
      Optional<BigDecimal> score,
      Optional<Build.Failed> compileFailure,
      Optional<String> judgeError,
      List<TestResult> tests) {
    return new GradeResult(
        prepared.problem().id(),
        submission.name(),
        submission.language().id(),
        limits,
        workbench.sandbox().name(),
        verdict,
        score,
        prepared.problem().maxScore(),
        compileFailure,
        judgeError,
        tests);
  }

  @Override
  public void close() {
    trial.ifMade().ifPresent(Trial::close);
    // A build that threw has been reported, or was overtaken by another judge error.
    Optional<Build> made =
        build
            .ifMade()
            .flatMap(
                pending -> pending.handle((done, failure) -> Optional.ofNullable(done)).join());
    if (made.isPresent() && made.get() instanceof Build.Built built) {
      built.program().close();
    }
  }
}
