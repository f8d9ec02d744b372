package gavel.judge.kind.unit;

import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.MethodRun;
import gavel.run.RunnerKind;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.run.sandbox.Usage;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Judges a student's own tests, by running them on the reference and on its faulty versions. Safe
 * to call from several threads.
 */
final class OwnTestsJudge implements ProgramUnderTest.State {
  /**
   * How they did on the reference.
   *
   * @param passed the keys of the tests that did, by class
   */
  private record Baseline(Outcome.Judged outcome, Map<String, List<String>> passed) {}

  private final List<SourceFile> files;
  private final Limits limits;
  private final Map<List<SourceFile>, Lazy<Baseline>> baselines = new ConcurrentHashMap<>();

  OwnTestsJudge(ProgramUnderTest tested) {
    files = tested.program().source().ownTests();
    limits = tested.limits();
  }

  Outcome.Judged judge(OwnTestsCheck check) {
    Baseline baseline =
        baselines
            .computeIfAbsent(check.given(), given -> new Lazy<>(() -> onTheReference(check)))
            .get();
    if (check.faulty().isEmpty()) {
      return baseline.outcome();
    }
    if (baseline.outcome().failed()) {
      return said(
          Verdict.WA,
          "tests catch nothing until they all pass on the reference",
          List.of(),
          Optional.empty());
    }
    OwnTestsCheck.FaultyVersion faulty = check.faulty().get();
    List<MethodRun> runs = new ArrayList<>();
    try (UnitTests tests = faulty.program().get().withTests(TestCode.ofAStudent(files))) {
      Optional<Build.Failed> failure = tests.failure();
      if (failure.isPresent()) {
        return Outcome.Judged.compileError(
            "the tests do not compile against " + faulty.description(),
            Build.Failed.of("they may use only what the problem asks for"));
      }
      for (Map.Entry<String, List<String>> type : baseline.passed().entrySet()) {
        runs.addAll(
            tests.run(
                SuiteRequest.ofOwnTests(suite(type.getKey(), check), type.getValue()), limits));
        Optional<MethodRun> catcher = runs.stream().filter(MethodRun::failed).findFirst();
        if (catcher.isPresent()) {
          return said(
              Verdict.AC,
              nameOf(catcher.get()) + " fails on " + faulty.description(),
              runs,
              baseline.outcome().doubt());
        }
      }
    }
    return said(
        Verdict.WA, "no test fails on " + faulty.description(), runs, baseline.outcome().doubt());
  }

  private Baseline onTheReference(OwnTestsCheck check) {
    Map<String, List<String>> passed = new LinkedHashMap<>();
    List<MethodRun> all = new ArrayList<>();
    try (UnitTests tests = check.reference().get().withTests(TestCode.ofAStudent(files))) {
      Optional<Build.Failed> failure = tests.failure();
      if (failure.isPresent()) {
        return new Baseline(
            Outcome.Judged.compileError(
                "the tests do not compile against the reference", failure.get()),
            passed);
      }
      Optional<String> doubt = tests.doubt();
      for (String type : files.stream().flatMap(file -> tests.suitesOf(file).stream()).toList()) {
        List<MethodRun> runs =
            tests.run(SuiteRequest.ofOwnTests(suite(type, check), List.of()), limits);
        Optional<MethodRun> wrong = runs.stream().filter(MethodRun::failed).findFirst();
        if (wrong.isPresent()) {
          return new Baseline(failing(wrong.get(), doubt), passed);
        }
        all.addAll(runs.stream().filter(MethodRun::passed).toList());
        passed.put(type, runs.stream().filter(MethodRun::passed).map(MethodRun::key).toList());
      }
      passed.values().removeIf(List::isEmpty);
      return new Baseline(
          all.isEmpty()
              ? said(Verdict.WA, "there are no JUnit tests of the student's own", all, doubt)
              : said(Verdict.AC, "all " + all.size() + " tests pass on the reference", all, doubt),
          passed);
    }
  }

  /**
   * Tests that can read the reference's classes could put them into a message, so theirs is not
   * shown.
   */
  private Outcome.Judged failing(MethodRun run, Optional<String> doubt) {
    Ruling ruling = MethodJudge.rule(run, limits, Duration.ZERO);
    String message = nameOf(run) + " fails on the reference, which is right";
    Evidence evidence =
        doubt.isPresent()
            ? Evidence.of("a test fails on the reference, which is right", List.of(), "")
            : MethodEvidence.of(
                message + ": " + run.describe(limits),
                ruling,
                run,
                run.testLine().map(this::around).orElse(Excerpt.NONE),
                List.of());
    return new Outcome.Judged(
        ruling.verdict(),
        run.usage(),
        RunnerKind.JUNIT,
        Margin.CLEAR,
        Optional.of(evidence),
        doubt);
  }

  private Excerpt around(SourceLine line) {
    return files.stream()
        .filter(file -> file.name().equals(line.file()))
        .findFirst()
        .map(
            file ->
                MethodEvidence.source(
                    file.text().lines().limit(line.line()).collect(Collectors.joining("\n")),
                    1,
                    Optional.of(line)))
        .orElse(Excerpt.NONE);
  }

  private static Suite suite(String name, OwnTestsCheck check) {
    return new Suite(name, RunnerKind.JUNIT, "", check.given(), "");
  }

  private static String nameOf(MethodRun run) {
    return TestMethod.name(run.method());
  }

  /** With the figures of the slowest test. */
  private static Outcome.Judged said(
      Verdict verdict, String message, List<MethodRun> runs, Optional<String> doubt) {
    Usage usage =
        runs.stream()
            .filter(MethodRun::passed)
            .map(MethodRun::usage)
            .max(Comparator.comparing(Usage::time))
            .orElse(Usage.NONE);
    return new Outcome.Judged(
        verdict,
        usage,
        RunnerKind.JUNIT,
        Margin.CLEAR,
        Optional.of(Evidence.of(message, List.of(), "")),
        doubt);
  }
}
