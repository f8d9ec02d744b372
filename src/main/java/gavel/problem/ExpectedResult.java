package gavel.problem;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What an example submission should get. */
public sealed interface ExpectedResult {
  /**
   * What the submission actually got. {@code tests} holds the verdict of each counted test, by name
   * and in order.
   */
  record Observed(
      Verdict verdict,
      Map<String, Verdict> tests,
      Optional<BigDecimal> score,
      Scoring.Results results) {
    Optional<String> first(Set<String> among, Predicate<Verdict> wanted) {
      return tests.entrySet().stream()
          .filter(test -> among.contains(test.getKey()) && wanted.test(test.getValue()))
          .map(Map.Entry::getKey)
          .findFirst();
    }
  }

  boolean isMetBy(Observed observed);

  /** Completes "expected ...". */
  String describe();

  /** For the problem as it is once its tests have been discovered. */
  default ExpectedResult among(List<TestGroup> discovered) {
    return this;
  }

  /** Whether a test may get this verdict while the expectation is still met. */
  default boolean permits(Verdict verdict) {
    return true;
  }

  /** The test that goes against the expectation, where that need not be the first to fail. */
  default Optional<String> offendingTest(Observed observed) {
    return Optional.empty();
  }

  /** Some points, but not all. */
  static ExpectedResult partial(BigDecimal maxScore) {
    BigDecimal least = new BigDecimal("0.01");
    return new Score(least, maxScore.subtract(least));
  }

  /** Whether the submission is expected to be right. */
  default boolean isAccepted() {
    return equals(new Overall(Verdict.AC));
  }

  /** Whether grading must go on after the first failure to tell if the expectation is met. */
  default boolean needsEveryTest() {
    return !(this instanceof Overall || this instanceof OneOf);
  }

  /** Whether the tests that follow a failure in this all-or-nothing group bear on it. */
  default boolean looksPastAFailureIn(Group group) {
    return false;
  }

  /** The verdict that it speaks of, which a package's graders may make another than gavel's. */
  default Verdict verdictOf(Observed observed) {
    return observed.verdict();
  }

  /** Whether a full score deserves a warning, although it meets the expectation. */
  default boolean shouldLosePoints() {
    return false;
  }

  private static String listed(Set<Verdict> verdicts) {
    return verdicts.stream().sorted().map(Verdict::name).collect(Collectors.joining("/"));
  }

  /** The submission's own verdict. */
  record Overall(Verdict verdict) implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      return observed.verdict() == verdict;
    }

    @Override
    public String describe() {
      return verdict.name();
    }

    @Override
    public boolean permits(Verdict other) {
      return verdict != Verdict.AC || other == Verdict.AC;
    }
  }

  /**
   * Each test gets a permitted verdict, and some test gets a required one.
   *
   * @param scope the test or group that it speaks of, or "" for all
   * @param tests the names of the tests in that scope
   */
  record PerTest(String scope, Set<String> tests, Set<Verdict> permitted, Set<Verdict> required)
      implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      List<Verdict> got =
          tests.stream().map(test -> observed.tests().getOrDefault(test, Verdict.SKIPPED)).toList();
      return offendingTest(observed).isEmpty() && got.stream().anyMatch(required::contains);
    }

    @Override
    public Optional<String> offendingTest(Observed observed) {
      return observed.first(
          tests, verdict -> verdict != Verdict.SKIPPED && !permitted.contains(verdict));
    }

    @Override
    public String describe() {
      boolean anything = permitted.containsAll(EnumSet.range(Verdict.AC, Verdict.RE));
      String some = "some " + listed(required);
      String only = "only " + listed(permitted);
      return (anything ? some : required.containsAll(permitted) ? only : some + " and " + only)
          + (scope.isEmpty() ? "" : " on " + scope);
    }

    @Override
    public boolean permits(Verdict verdict) {
      return !scope.isEmpty() || permitted.contains(verdict);
    }
  }

  /**
   * The verdict that a legacy package's graders give to all its tests together, which may be AC
   * although some fail.
   */
  record Graded(Scoring rule, Set<Verdict> verdicts, boolean shouldLosePoints)
      implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      return verdicts.contains(verdictOf(observed));
    }

    @Override
    public Verdict verdictOf(Observed observed) {
      return observed.verdict() == Verdict.CE
          ? Verdict.CE
          : rule.tally(observed.results()).verdict();
    }

    @Override
    public String describe() {
      return listed(verdicts) + (shouldLosePoints ? " with part of the points" : "");
    }

    @Override
    public boolean isAccepted() {
      return verdicts.contains(Verdict.AC) && !shouldLosePoints;
    }

    @Override
    public boolean permits(Verdict verdict) {
      return verdicts.contains(verdict) || verdict == Verdict.AC || shouldLosePoints;
    }

    @Override
    public boolean needsEveryTest() {
      return !rule.endsAtFailure();
    }

    @Override
    public boolean looksPastAFailureIn(Group group) {
      return rule.ofGroup(group.name()).filter(part -> !part.endsAtFailure()).isPresent();
    }
  }

  /** The submission's own verdict, where several would do. */
  record OneOf(Set<Verdict> verdicts) implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      return verdicts.contains(observed.verdict());
    }

    @Override
    public String describe() {
      return listed(verdicts);
    }

    @Override
    public boolean permits(Verdict verdict) {
      return verdict == Verdict.AC || !verdicts.equals(Set.of(Verdict.AC));
    }
  }

  /** A score between two bounds, both included. */
  record Score(BigDecimal least, BigDecimal most) implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      return observed.verdict() != Verdict.CE
          && observed
              .score()
              .filter(score -> score.compareTo(least) >= 0 && score.compareTo(most) <= 0)
              .isPresent();
    }

    @Override
    public String describe() {
      return "a score of "
          + least.toPlainString()
          + (least.compareTo(most) == 0 ? "" : " to " + most.toPlainString());
    }
  }

  /** More than nothing, where there is no maximum to fall short of. */
  record Scores() implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      return observed.score().filter(score -> score.signum() > 0).isPresent();
    }

    @Override
    public String describe() {
      return "a score above 0";
    }
  }

  /** It passes every test of some groups, and fails each of the others. */
  record Passes(List<TestGroup> passed, List<TestGroup> failed) implements ExpectedResult {
    @Override
    public boolean isMetBy(Observed observed) {
      return observed.verdict() != Verdict.CE
          && offendingTest(observed).isEmpty()
          && failed.stream().allMatch(group -> failureIn(group, observed).isPresent());
    }

    @Override
    public Optional<String> offendingTest(Observed observed) {
      return passed.stream().flatMap(group -> failureIn(group, observed).stream()).findFirst();
    }

    @Override
    public ExpectedResult among(List<TestGroup> discovered) {
      UnaryOperator<List<TestGroup>> renewed =
          old ->
              discovered.stream()
                  .filter(
                      tests -> old.stream().anyMatch(same -> same.group().equals(tests.group())))
                  .toList();
      return new Passes(renewed.apply(passed), renewed.apply(failed));
    }

    private static Optional<String> failureIn(TestGroup group, Observed observed) {
      return observed.first(Set.copyOf(group.testNames()), verdict -> verdict != Verdict.AC);
    }

    @Override
    public String describe() {
      return passed.isEmpty()
          ? "no group to pass"
          : "only "
              + passed.stream()
                  .map(tests -> tests.group().name())
                  .collect(Collectors.joining(" and "))
              + " to pass";
    }
  }

  /** Several expectations at once. */
  record All(List<ExpectedResult> parts) implements ExpectedResult {
    public All {
      parts = List.copyOf(parts);
    }

    @Override
    public boolean isMetBy(Observed observed) {
      return parts.stream().allMatch(part -> part.isMetBy(observed));
    }

    @Override
    public String describe() {
      return parts.stream().map(ExpectedResult::describe).collect(Collectors.joining("; "));
    }

    @Override
    public boolean permits(Verdict verdict) {
      return parts.stream().allMatch(part -> part.permits(verdict));
    }

    @Override
    public Optional<String> offendingTest(Observed observed) {
      return parts.stream().flatMap(part -> part.offendingTest(observed).stream()).findFirst();
    }

    @Override
    public boolean needsEveryTest() {
      return parts.stream().anyMatch(ExpectedResult::needsEveryTest);
    }

    @Override
    public boolean isAccepted() {
      return parts.stream().anyMatch(ExpectedResult::isAccepted);
    }

    @Override
    public boolean looksPastAFailureIn(Group group) {
      return parts.stream().anyMatch(part -> part.looksPastAFailureIn(group));
    }

    @Override
    public boolean shouldLosePoints() {
      return parts.stream().anyMatch(ExpectedResult::shouldLosePoints);
    }
  }
}
