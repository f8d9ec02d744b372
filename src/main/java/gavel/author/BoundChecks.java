package gavel.author;

import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.InputTests;
import gavel.problem.Group;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.shape.Coverage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that each group's tests reach the bounds of its shape. */
record BoundChecks(PreparedProblem problem, boolean reveal) {
  /** Samples are small on purpose, so a group of them is left out unless it is the only one. */
  List<Check> reached() {
    List<TestGroup> groups = problem.problem().groups();
    return groups.stream()
        .filter(group -> groups.size() == 1 || !InputTests.isSample(group.group().name()))
        .flatMap(group -> check(group).stream())
        .toList();
  }

  private Optional<Check> check(TestGroup group) {
    List<TestGroup> all = problem.problem().groups();
    // A program earns nothing here unless it passes the groups that this one needs.
    Set<String> names =
        Stream.concat(Stream.of(group), group.neededIn(all).stream())
            .flatMap(one -> one.tests().stream().filter(TestEntry.OfInputs.class::isInstance))
            .flatMap(entry -> entry.names().stream())
            .collect(Collectors.toSet());
    List<PreparedTest> tests =
        problem.tests().stream().filter(test -> names.contains(test.name())).toList();
    boolean isConcealed =
        !reveal && tests.stream().map(PreparedTest::group).anyMatch(Group::hidden);
    String subject = all.size() == 1 ? "bounds" : "bounds of " + group.group().name();
    return group.tests().stream()
        .filter(TestEntry.OfInputs.class::isInstance)
        .findFirst()
        .flatMap(
            entry -> ((TestEntry.OfInputs) entry).rules().narrowed().or(problem.problem()::shape))
        .map(shape -> shape.coverageBy(tests.stream().map(PreparedTest::input).toList()))
        .map(
            coverage ->
                coverage.missed().isEmpty()
                    ? Check.ok(subject, allReached(coverage))
                    : Check.warning(subject, missed(coverage, isConcealed) + "; " + remedy(group)));
  }

  private static String allReached(Coverage coverage) {
    return "the tests reach every bound"
        + (coverage.outOfReach().isEmpty()
            ? ""
            : " but "
                + String.join(", ", coverage.outOfReach())
                + "; gavel could make no legal input with that, though there may be one");
  }

  private static String missed(Coverage coverage, boolean isConcealed) {
    return coverage.missed().stream()
        .map(
            miss ->
                miss.bound()
                    + miss.nearest()
                        .filter(any -> !isConcealed)
                        .map(value -> " (nearest: " + value + ")")
                        .orElse(""))
        .collect(Collectors.joining(", ", "no test reaches ", ""));
  }

  private String remedy(TestGroup group) {
    String remedy =
        group.tests().stream().anyMatch(TestEntry.Edges.class::isInstance)
            ? "gavel cannot make such a test, so add your own"
            : "add {edges: true}";
    return remedy
        + (problem.validation().hasValidator() ? ", unless the validator rules that out" : "");
  }
}
