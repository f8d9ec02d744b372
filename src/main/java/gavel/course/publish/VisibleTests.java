package gavel.course.publish;

import static java.util.Objects.requireNonNull;

import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A problem's groups without their hidden tests. Each test that is left keeps its points. */
final class VisibleTests {
  private static final BigDecimal USUAL_TOTAL = Group.SOLE.points();

  /** Enough that a third of some points gives the same score as before. */
  private static final int DECIMALS = 6;

  /**
   * Tests that split some points, such as the cases of one method.
   *
   * @param points empty if its group's points alone say what it is worth
   */
  record Share(List<PreparedTest> tests, Optional<BigDecimal> points) {}

  /** {@code shares} is empty if nothing of the entry is left. */
  record Entry(TestEntry original, List<Share> shares) {}

  /** A group of which some test is left. */
  record Part(Group group, BigDecimal points, List<String> needs, List<Entry> entries) {}

  private final Problem problem;
  private final Map<String, PreparedTest> visible = new LinkedHashMap<>();
  private final Map<String, BigDecimal> worth = new HashMap<>();
  private final boolean sharesAnew;

  /**
   * A descriptor would misread the scores that the checker gives these tests, so in the copy they
   * only have verdicts.
   */
  private final Set<String> onAnotherScale;

  VisibleTests(PreparedProblem prepared) {
    problem = prepared.resolved();
    prepared.tests().stream()
        .filter(test -> !test.group().hidden())
        .forEach(test -> visible.put(test.name(), test));
    problem.entries(TestEntry.class).stream()
        .filter(TestEntry::marksOwnTests)
        .forEach(entry -> entry.names().forEach(visible::remove));
    problem.scoring().tests().forEach(test -> worth.put(test.test(), test.ifPassed()));
    onAnotherScale =
        problem
            .scoring()
            .tests()
            .filter(
                test ->
                    test.awards() == Scoring.Awards.ANY || test.awards() == Scoring.Awards.PERCENT)
            .map(Scoring.Single::test)
            .collect(Collectors.toSet());
    // A checker's own scores are bounded by its test's points, but ignored if that has none.
    sharesAnew =
        visible.values().stream()
                .allMatch(
                    test ->
                        test.group().points().signum() == 0 || worthOf(test.name()).signum() == 0)
            && problem.entries(TestEntry.OfInputs.class).stream()
                .allMatch(test -> test.rules().judges().isEmpty());
  }

  Collection<PreparedTest> all() {
    return visible.values();
  }

  /** Whether some test that counts is left. Code that only unit tests call needs one of those. */
  boolean canGrade() {
    boolean needsUnitTests =
        problem.provided().values().stream().anyMatch(code -> !code.requirements().runsProgram());
    return problem.groups().stream()
        .filter(tests -> !tests.group().extra())
        .flatMap(tests -> tests.tests().stream())
        .filter(entry -> !needsUnitTests || entry.listedByRunning().isPresent())
        .anyMatch(entry -> entry.names().stream().anyMatch(visible::containsKey));
  }

  List<Part> groups() {
    List<TestGroup> left =
        problem.groups().stream()
            .filter(tests -> tests.testNames().stream().anyMatch(visible::containsKey))
            .toList();
    return left.stream().map(tests -> part(tests, left)).toList();
  }

  private Part part(TestGroup tests, List<TestGroup> left) {
    List<TestEntry.Share> shares = tests.shares().stream().filter(this::isLeft).toList();
    BigDecimal weight = weightOf(shares);
    BigDecimal points = pointsOf(tests, weight);
    boolean areEqual =
        tests.group().allOrNothing()
            || points.signum() == 0
            || (shares.stream().allMatch(share -> share.points().isEmpty())
                && shares.stream()
                        .map(share -> rounded(weightOf(List.of(share))))
                        .distinct()
                        .count()
                    == 1);
    List<Entry> entries = new ArrayList<>();
    BigDecimal running = BigDecimal.ZERO;
    for (TestEntry entry : tests.tests()) {
      List<Share> own = new ArrayList<>();
      for (TestEntry.Share share : entry.shares().stream().filter(this::isLeft).toList()) {
        // Rounding the running total makes the tests' points add up to the group's.
        BigDecimal before = part(points, running, weight);
        running = running.add(weightOf(List.of(share)));
        own.add(
            new Share(
                share.tests().stream().map(visible::get).toList(),
                Optional.of(part(points, running, weight).subtract(before))
                    .filter(any -> !areEqual)));
      }
      entries.add(new Entry(entry, own));
    }
    List<String> needs =
        tests.neededIn(problem.groups()).stream()
            .filter(left::contains)
            .map(needed -> needed.group().name())
            .toList();
    return new Part(tests.group(), points, needs, entries);
  }

  private BigDecimal pointsOf(TestGroup tests, BigDecimal weight) {
    if (sharesAnew) {
      List<TestEntry.Share> all =
          problem.groups().stream()
              .flatMap(group -> group.shares().stream())
              .filter(this::isLeft)
              .toList();
      return part(USUAL_TOTAL, weight, weightOf(all));
    }
    if (tests.testNames().stream().anyMatch(onAnotherScale::contains)) {
      return BigDecimal.ZERO;
    }
    return tests.group().allOrNothing()
        ? tests.group().points()
        : part(tests.group().points(), weight, weightOf(tests.shares()));
  }

  private boolean isLeft(TestEntry.Share share) {
    return visible.keySet().containsAll(share.tests());
  }

  private BigDecimal weightOf(List<TestEntry.Share> shares) {
    return sharesAnew
        ? BigDecimal.valueOf(
            shares.stream()
                .map(share -> requireNonNull(visible.get(share.tests().get(0))))
                .filter(test -> !test.group().extra() && test.check().decidesTheVerdict())
                .count())
        : shares.stream()
            .flatMap(share -> share.tests().stream())
            .map(this::worthOf)
            .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private BigDecimal worthOf(String test) {
    return worth.getOrDefault(test, BigDecimal.ZERO);
  }

  private static BigDecimal part(BigDecimal points, BigDecimal some, BigDecimal all) {
    return all.signum() == 0
        ? BigDecimal.ZERO
        : rounded(points.multiply(some).divide(all, MathContext.DECIMAL128));
  }

  private static BigDecimal rounded(BigDecimal points) {
    return points.setScale(DECIMALS, RoundingMode.HALF_UP);
  }
}
