package gavel.judge;

import static java.util.Objects.requireNonNull;

import gavel.base.Limits;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Clue;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.problem.Scoring;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Sandbox;
import gavel.source.Language;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * What is known so far of one submission's tests. They may be recorded in any order, and from
 * several threads; the result is the one that running them in order would give.
 */
final class Marksheet {
  private final PreparedProblem problem;
  private final Sandbox sandbox;
  private final String submission;
  private final Language language;
  private final GradeOptions options;
  private final Map<String, Integer> positions = new HashMap<>();
  private final Map<String, Outcome> outcomes = new HashMap<>();
  private final NavigableSet<Integer> countedFailures = new TreeSet<>();
  private final Map<List<?>, NavigableSet<Integer>> failuresByGroup = new HashMap<>();
  private final Map<String, Scoring.Tally> graded = new HashMap<>();
  private final Map<String, Clue> clues = new HashMap<>();
  private List<PreparedTest> tests = List.of();
  private DuplicateTests duplicates = new DuplicateTests(List.of());
  private Problem scored;
  private Limits limits;
  private boolean extrasCount;

  Marksheet(
      PreparedProblem problem,
      Sandbox sandbox,
      String submission,
      Language language,
      GradeOptions options) {
    this.sandbox = sandbox;
    this.language = language;
    this.problem = problem;
    this.submission = submission;
    this.options = options;
    scored = problem.problem();
    limits = problem.problem().limits().of(language);
  }

  /** Lists the tests, which may have to be generated first, and fills in the stored outcomes. */
  void recall() {
    tests = options.tests().orElseGet(problem::tests);
    duplicates = new DuplicateTests(tests);
    scored = problem.resolved();
    limits = problem.limits(language);
    // If all the chosen tests are extra, they count, as nothing else could.
    extrasCount = options.has(Flag.STRICT) || tests.stream().allMatch(test -> test.group().extra());
    tests.forEach(test -> positions.put(test.name(), positions.size()));
    options.listener().started(submission, tests.size());
    tests.forEach(test -> options.memo().recall(test).ifPresent(known -> note(test, known)));
  }

  Limits limits() {
    return limits;
  }

  boolean isSettled() {
    return untried().isEmpty() && doubtful().isEmpty();
  }

  synchronized List<PreparedTest> untried() {
    return tests.stream().filter(this::isDue).toList();
  }

  synchronized boolean isDue(PreparedTest test) {
    return !outcomes.containsKey(test.name()) && !isCutOff(test);
  }

  /** Equal for tests that one worker must take: those that share a process, and duplicates. */
  String unitOf(PreparedTest test) {
    return test.check().runsWith().orElseGet(() -> "test " + duplicates.of(test).get(0).name());
  }

  /** The tests that must run again before their outcomes stand. */
  synchronized List<PreparedTest> doubtful() {
    Set<String> seen = new HashSet<>();
    return tests.stream()
        .filter(
            test ->
                TestJudge.needsConfirming(
                        outcome(test),
                        test.group().extra() || countedFailures.lower(position(test)) == null)
                    && seen.add(duplicates.of(test).get(0).name()))
        .toList();
  }

  /** An extra group stops at its first failure, and with fail-fast so does everything. */
  private boolean isCutOff(PreparedTest test) {
    boolean stops =
        test.group().extra() || (test.group().allOrNothing() && options.has(Flag.STOP_IN_GROUPS));
    return (stops && failuresIn(test.group()).lower(position(test)) != null)
        || (options.has(Flag.FAIL_FAST) && countedFailures.lower(position(test)) != null);
  }

  /**
   * A test that finished before an earlier one failed is reported as skipped, as if they had run in
   * order.
   */
  synchronized Outcome outcome(PreparedTest test) {
    return isCutOff(test)
        ? new Outcome.Skipped()
        : outcomes.getOrDefault(test.name(), new Outcome.Skipped());
  }

  void record(PreparedTest test, Outcome outcome) {
    if (outcome instanceof Outcome.Judged judged) {
      options.memo().remember(test, judged);
    }
    duplicates.of(test).forEach(same -> note(same, outcome));
  }

  /**
   * The tests that the submission failed, in order. Under a judge error there are only the visible
   * ones, whose advice must not tell of a hidden test's error.
   */
  List<PreparedTest> failures() {
    boolean hasJudgeError = Scorer.verdict(results(this::outcome)) == Verdict.JE;
    return tests.stream()
        .filter(test -> outcome(test).failed() && !(hasJudgeError && test.group().hidden()))
        .toList();
  }

  void attach(PreparedTest test, Clue clue) {
    clues.put(test.name(), clue);
  }

  GradeResult score() {
    List<TestResult> results = results(this::outcome);
    Scoring.Graders noting =
        (group, parts) -> {
          Scoring.Tally tally = problem.graders().grade(group, parts);
          graded.put(group.group(), tally);
          return tally;
        };
    return result(
        Scorer.verdict(results),
        Scorer.score(scored, results, options.has(Flag.STOP_IN_GROUPS), noting),
        Optional.empty(),
        Optional.empty(),
        results);
  }

  GradeResult compileError(Build.Failed failure) {
    List<TestResult> skipped = results(test -> new Outcome.Skipped());
    Optional<BigDecimal> score =
        Optional.of(BigDecimal.ZERO).filter(zero -> Scorer.covers(scored, skipped));
    return result(Verdict.CE, score, Optional.of(failure), Optional.empty(), skipped);
  }

  GradeResult judgeError(String reason) {
    return result(
        Verdict.JE,
        Optional.empty(),
        Optional.empty(),
        Optional.of(reason),
        results(this::outcome));
  }

  private synchronized void note(PreparedTest test, Outcome outcome) {
    outcomes.put(test.name(), outcome);
    mark(failuresIn(test.group()), test, outcome.failed());
    mark(countedFailures, test, outcome.failed() && counts(test));
    options.listener().progressed(outcomes.size(), countedFailures.size());
  }

  private void mark(Set<Integer> failures, PreparedTest test, boolean failed) {
    if (failed) {
      failures.add(position(test));
    } else {
      failures.remove(position(test));
    }
  }

  private NavigableSet<Integer> failuresIn(Group group) {
    return failuresByGroup.computeIfAbsent(
        List.of(group.name(), group.drawn()), absent -> new TreeSet<>());
  }

  private int position(PreparedTest test) {
    return requireNonNull(positions.get(test.name()));
  }

  boolean counts(PreparedTest test) {
    return (extrasCount || !test.group().extra()) && test.check().decidesTheVerdict();
  }

  private List<TestResult> results(Function<PreparedTest, Outcome> outcome) {
    return tests.stream()
        .map(
            test ->
                new TestResult(
                    test.name(),
                    test.group(),
                    counts(test),
                    outcome.apply(test),
                    test.hint(),
                    clues.getOrDefault(test.name(), Clue.NONE)))
        .map(result -> options.has(Flag.REVEAL) ? result : result.concealed())
        .toList();
  }

  private GradeResult result(
      Verdict verdict,
      Optional<BigDecimal> score,
      Optional<Build.Failed> compileFailure,
      Optional<String> judgeError,
      List<TestResult> results) {
    options.listener().ended();
    return new GradeResult(
        problem.problem().id(),
        submission,
        language.id(),
        limits,
        sandbox.name(),
        verdict,
        score,
        problem.problem().scoring().maxScore(),
        compileFailure,
        judgeError,
        results,
        judgeError.isEmpty() && Scorer.hangsOnACloseCall(scored, results, problem.graders()),
        sandbox.capacity().unenforced().stream().sorted().map(LimitKind::label).toList(),
        0,
        !scored.scoring().isBounded(),
        score.isPresent() ? graded : Map.of());
  }
}
