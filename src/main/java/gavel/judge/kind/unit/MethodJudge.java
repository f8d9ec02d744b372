package gavel.judge.kind.unit;

import static java.util.Objects.requireNonNull;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.judge.checker.Mismatch;
import gavel.judge.kind.CrashHints;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.problem.Award;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.MethodRun;
import gavel.run.Program;
import gavel.run.RunnerKind;
import gavel.run.SuiteRequest;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.source.ProjectLayout;
import gavel.source.SourceFile;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Judges one program by its problem's unit tests. Safe to call from several threads. */
final class MethodJudge implements ProgramUnderTest.State {
  private static final Pattern STATIC_READER =
      Pattern.compile("static\\s[^;(){]*=[^;]*System\\s*\\.\\s*in\\b");
  private static final Pattern DENIED =
      Pattern.compile(
          "(?s)(Socket|Bind|Connect|UnknownHost|Headless)Exception|TclError|socket\\.gaierror|URLError|PermissionError: \\[Errno (1|13)][^']*$");

  /** The program joined with tests. */
  private record Joined(UnitTests tests, Lazy<Optional<String>> doubt) {}

  private final ProgramUnderTest tested;
  private final Program program;
  private final Limits limits;
  private final Map<Boolean, Lazy<Joined>> joined = new ConcurrentHashMap<>();
  private final Map<MethodCheck.Run, Supplier<Map<String, MethodRun>>> runs =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private final Map<MethodCheck.Run, Supplier<Map<String, MethodRun>>> retries =
      Collections.synchronizedMap(new IdentityHashMap<>());

  MethodJudge(ProgramUnderTest tested) {
    this.tested = tested;
    program = tested.program();
    limits = tested.limits();
  }

  /**
   * A test always runs with the rest of its suite, on which it may depend. With {@code again}, the
   * suite has a second run, which all its tests share.
   */
  Outcome.Judged judge(MethodCheck check, boolean again) {
    Joined whole = join(check.whole().code(), true);
    MethodRun run = resultOf(check.key(), check.whole(), whole, again);
    if (again && run.is(MethodRun.Kind.STARVED)) {
      throw new JudgeException(
          "the machine is too busy for a test's own timeout to be fair; try again later, or with a lower --jobs");
    }
    Ruling ruling = rule(run, limits, tested.overtime());
    boolean passed = ruling.verdict() == Verdict.AC;
    Optional<MethodRun> shown =
        Optional.of(run)
            .filter(any -> !passed || tested.showsAccepted())
            .map(
                any ->
                    check
                        .apart()
                        .map(Supplier::get)
                        .map(
                            apart -> resultOf(check.key(), apart, join(apart.code(), false), false))
                        .orElse(run));
    return new Outcome.Judged(
        ruling.verdict(),
        shown.filter(other -> other.passed() == run.passed()).orElse(run).usage(),
        check.whole().suite().runner(),
        ruling.margin(),
        shown.map(other -> evidence(check, other, ruling.verdict())),
        whole.doubt().get().or(() -> doubtAbout(run)),
        run.share().map(share -> new Award(share, true)),
        run.ending() instanceof Ending.Crashed crash && crash.kind().equals("ModuleNotFoundError")
            ? program.missingModules(crash)
            : Optional.empty());
  }

  private Joined join(TestCode code, boolean isWhole) {
    Supplier<Joined> joining =
        () -> {
          UnitTests tests = program.withTests(code);
          return new Joined(tests, new Lazy<>(tests::doubt));
        };
    return joined.computeIfAbsent(isWhole, absent -> new Lazy<>(joining)).get();
  }

  private MethodRun resultOf(String key, MethodCheck.Run run, Joined with, boolean again) {
    Supplier<Map<String, MethodRun>> running =
        () ->
            with
                .tests()
                .run(SuiteRequest.of(run.suite(), run.keys(), tested.overtime()), limits)
                .stream()
                .collect(Collectors.toMap(MethodRun::key, Function.identity()));
    return requireNonNull(
        (again ? retries : runs).computeIfAbsent(run, absent -> Lazy.once(running)).get().get(key));
  }

  /** Without a reference, nothing has shown that the test can pass in the sandbox. */
  private Optional<String> doubtAbout(MethodRun run) {
    if (program.input().provided().requirements().unit().solutionIsWhole()) {
      return Optional.empty();
    }
    if (run.ending() instanceof Ending.Crashed crash && DENIED.matcher(crash.summary()).find()) {
      return Optional.of(
          "a test failed for want of the network or a screen, which the sandbox denies; it may be one that nobody can pass");
    }
    Optional<String> absent =
        run.objection()
            .flatMap(MethodRun.Objection::compileFailure)
            .flatMap(this::absentProjectFile);
    if (absent.isPresent()) {
      return Optional.of(
          "the hand-in lacks the project's "
              + absent.get()
              + "; if students are given it, name it under 'provided'");
    }
    return Optional.of(
            "a test skipped itself, and so failed; with a 'reference', gavel can tell whether it should count")
        .filter(any -> run.is(MethodRun.Kind.NOT_RUN));
  }

  private Optional<String> absentProjectFile(Build.Failed failure) {
    ProjectLayout layout = new ProjectLayout(program.input());
    List<String> words = List.of(failure.summary().split("[^\\p{L}\\p{N}_]+"));
    return program.input().provided().requirements().unit().solution().stream()
        .map(SourceFile::name)
        .filter(
            name ->
                layout.originalName(name).isEmpty()
                    && words.contains(FilenameUtils.getBaseName(name)))
        .findFirst();
  }

  private Evidence evidence(MethodCheck check, MethodRun run, Verdict verdict) {
    Ruling ruling = rule(run, limits, tested.overtime());
    if (ruling.verdict() != verdict) {
      return Evidence.of(
          "this test has this verdict only when the hidden tests run too, so its details are not shown; look for something that one call leaves behind for the next, such as a static field",
          List.of(),
          "");
    }
    Optional<Build.Failed> uncompiled =
        run.objection().flatMap(MethodRun.Objection::compileFailure);
    if (uncompiled.isPresent()) {
      String message =
          check.whole().suite().runner() == RunnerKind.JUNIT
              ? "the test does not compile against this submission"
              : "the test cannot run";
      return Outcome.Judged.compileError(message, uncompiled.get()).evidence().orElseThrow();
    }
    Optional<ProblemTests.Located> test = check.source().get();
    Excerpt source =
        test.map(
                one ->
                    MethodEvidence.source(
                        one.text(),
                        one.firstLine(),
                        run.testLine().filter(line -> line.file().equals(one.file().name()))))
            .orElse(Excerpt.NONE);
    boolean isSmall = !source.text().matches("(?s).*\\d[\\d_]{4}.*");
    boolean setsInput =
        verdict != Verdict.AC
            && test.filter(one -> one.file().text().contains("setIn(")).isPresent();
    List<String> hints =
        Stream.concat(
                CrashHints.onSpinning(program.source(), run.ending())
                    .filter(hint -> isSmall)
                    .stream(),
                Stream.of(
                        "a static Scanner or reader keeps the first test's input, though each test gives its own; make it inside main")
                    .filter(
                        hint ->
                            setsInput
                                && program.source().units().stream()
                                    .anyMatch(unit -> STATIC_READER.matcher(unit.text()).find())))
            .toList();
    return MethodEvidence.of(
        ruling.fault().map(Mismatch::message).orElse("the test passed"),
        ruling,
        run,
        source,
        hints);
  }

  /**
   * A test's own timeout goes by the wall clock, so a program that hardly got a core is tried again
   * alone.
   */
  static Ruling rule(MethodRun run, Limits limits, Duration overtime) {
    Optional<Mismatch> objection = run.objection().map(found -> Mismatch.of(run.describe(limits)));
    if (run.is(MethodRun.Kind.UNCOMPILED)) {
      return new Ruling(Verdict.CE, Margin.CLEAR, objection);
    }
    if (run.is(MethodRun.Kind.TIMEOUT) || run.is(MethodRun.Kind.STARVED)) {
      boolean hardlyRan =
          run.usage().time().multipliedBy(3).compareTo(run.usage().wallTime().multipliedBy(2)) < 0;
      return new Ruling(
          Verdict.TLE,
          hardlyRan || run.is(MethodRun.Kind.STARVED) ? Margin.JUST_OVER : Margin.CLEAR,
          objection);
    }
    return Ruling.of(run.ending(), run.usage(), objection, limits, overtime);
  }

  @Override
  public void close() {
    joined.values().forEach(one -> one.ifMade().ifPresent(made -> made.tests().close()));
  }
}
