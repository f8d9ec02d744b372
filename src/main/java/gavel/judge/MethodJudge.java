package gavel.judge;

import static java.util.Objects.requireNonNull;

import gavel.checker.Mismatch;
import gavel.core.Lazy;
import gavel.prepare.PreparedTest;
import gavel.prepare.TestKind;
import gavel.problem.Verdict;
import gavel.program.Build;
import gavel.program.ClassRequest;
import gavel.program.Limits;
import gavel.program.MethodRun;
import gavel.program.Program;
import gavel.program.RunnerKind;
import gavel.program.UnitTests;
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
final class MethodJudge implements AutoCloseable {
  private final Program program;
  private final Limits limits;
  private final Duration overtime;
  private final Lazy<UnitTests> tests;
  private final Lazy<Optional<String>> suspicion;
  private final Map<ClassRequest, Lazy<Map<String, MethodRun>>> runs =
      Collections.synchronizedMap(new IdentityHashMap<>());

  MethodJudge(Program program, Limits limits, Duration overtime) {
    this.program = program;
    this.limits = limits;
    this.overtime = overtime;
    tests = new Lazy<>(() -> program.compile(program.source().provided().terms().tests()));
    suspicion = new Lazy<>(program::suspicion);
  }

  /**
   * A test always runs with the rest of its class, on which it may depend. {@code again} runs them
   * anew.
   */
  Outcome.Judged judge(PreparedTest test, TestKind.Method kind, boolean again) {
    Optional<Build.Failed> failure = tests.get().failure(kind.file());
    if (failure.isPresent()) {
      return Outcome.Judged.compileError(
          kind.file().simpleName() + " does not compile against this submission", failure.get());
    }
    Supplier<Map<String, MethodRun>> running =
        () ->
            tests.get().run(kind.together().withOvertime(overtime), limits).stream()
                .collect(Collectors.toMap(MethodRun::key, Function.identity()));
    MethodRun run =
        requireNonNull(
            (again ? running : runs.computeIfAbsent(kind.together(), absent -> new Lazy<>(running)))
                .get()
                .get(kind.key()));
    Ruling ruling = rule(run, limits, overtime);
    Excerpt source =
        MethodEvidence.source(
            test.input().text(),
            kind.firstLine(),
            run.testLine().filter(line -> line.file().equals(kind.file().name())));
    List<String> hints =
        Hints.onSpinning(program.source(), run.ending())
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
        suspicion.get());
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
}
