package gavel.judge.kind.junit;

import static java.util.Objects.requireNonNull;

import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.judge.checker.Mismatch;
import gavel.judge.kind.CrashHints;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.ClassRequest;
import gavel.run.MethodRun;
import gavel.run.Program;
import gavel.run.RunnerKind;
import gavel.run.UnitTests;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Judges one program by its problem's JUnit tests. Safe to call from several threads. */
final class MethodJudge implements ProgramUnderTest.State {
  private final Program program;
  private final Limits limits;
  private final Duration overtime;
  private final Lazy<UnitTests> tests;
  private final Lazy<Optional<String>> suspicion;
  private final Map<ClassRequest, Supplier<Map<String, MethodRun>>> runs =
      Collections.synchronizedMap(new IdentityHashMap<>());

  MethodJudge(ProgramUnderTest tested) {
    program = tested.program();
    limits = tested.limits();
    overtime = tested.overtime();
    tests = new Lazy<>(() -> program.compile(program.input().provided().requirements().tests()));
    suspicion = new Lazy<>(program::suspicion);
  }

  /**
   * A test always runs with the rest of its class, on which it may depend. {@code again} runs them
   * anew.
   */
  Outcome.Judged judge(PreparedTest test, MethodCheck check, boolean again) {
    Optional<Build.Failed> failure = tests.get().failure(check.file());
    if (failure.isPresent()) {
      return Outcome.Judged.compileError(
          check.file().simpleName() + " does not compile against this submission", failure.get());
    }
    Supplier<Map<String, MethodRun>> running =
        () ->
            tests.get().run(check.together().withOvertime(overtime), limits).stream()
                .collect(Collectors.toMap(MethodRun::key, Function.identity()));
    MethodRun run =
        requireNonNull(
            (again ? running : runs.computeIfAbsent(check.together(), absent -> Lazy.once(running)))
                .get()
                .get(check.key()));
    Ruling ruling = rule(run, limits, overtime);
    Excerpt source =
        MethodEvidence.source(
            test.input().text(),
            check.firstLine(),
            run.testLine().filter(line -> line.file().equals(check.file().name())));
    List<String> hints =
        CrashHints.onSpinning(program.source(), run.ending())
            .filter(hint -> !test.input().text().matches("(?s).*\\d[\\d_]{4}.*"))
            .stream()
            .toList();
    Evidence evidence =
        MethodEvidence.of(
            ruling.fault().map(Mismatch::message).orElse("the test passed"),
            ruling,
            run,
            source,
            hints);
    return new Outcome.Judged(
        ruling.verdict(),
        run.usage(),
        RunnerKind.JUNIT,
        ruling.margin(),
        Optional.of(evidence),
        doubtOf(suspicion.get()));
  }

  /**
   * A test's own timeout goes by the wall clock, so a program that hardly got a core is tried again
   * alone.
   */
  static Ruling rule(MethodRun run, Limits limits, Duration overtime) {
    Optional<Mismatch> objection = run.objection().map(found -> Mismatch.of(run.describe(limits)));
    if (run.is(MethodRun.Kind.TIMEOUT)) {
      boolean starved =
          run.usage().time().multipliedBy(3).compareTo(run.usage().wallTime().multipliedBy(2)) < 0;
      return new Ruling(Verdict.TLE, starved ? Margin.JUST_OVER : Margin.CLEAR, objection);
    }
    return Ruling.of(run.ending(), run.usage(), objection, limits, overtime);
  }

  @Override
  public void close() {
    tests.ifMade().ifPresent(UnitTests::close);
  }

  /** {@code suspicion} is what the code uses to reach beyond itself. */
  static Optional<String> doubtOf(Optional<String> suspicion) {
    return suspicion.map(use -> "the code uses " + use + ", which could sway the JUnit tests");
  }
}
