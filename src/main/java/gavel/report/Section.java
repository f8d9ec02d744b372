package gavel.report;

import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Neighbouring tests of one group. */
public record Section(Group group, List<TestResult> tests) {
  public static List<Section> of(GradeResult result) {
    List<Section> sections = new ArrayList<>();
    List<TestResult> tests = result.tests();
    int start = 0;
    for (int end = 1; end <= tests.size(); end++) {
      Group group = tests.get(start).group();
      if (end == tests.size() || !tests.get(end).group().asHidden().equals(group.asHidden())) {
        List<TestResult> members = tests.subList(start, end);
        // Single tests may be hidden in a group that is not.
        sections.add(
            new Section(
                members.stream()
                    .map(TestResult::group)
                    .filter(own -> !own.hidden())
                    .findFirst()
                    .orElse(group),
                members));
        start = end;
      }
    }
    return sections;
  }

  public List<TestResult> ran() {
    return tests.stream().filter(test -> test.verdict() != Verdict.SKIPPED).toList();
  }

  /** {@code 3 tests skipped}, if any were. */
  public Optional<String> skipped() {
    int count = tests.size() - ran().size();
    return count == 0 ? Optional.empty() : Optional.of(Words.count(count, "test") + " skipped");
  }

  /** Shows the group's points scaled to the problem's weight in the assignment. */
  public String heading(SubmissionResult.Graded task) {
    BigDecimal whole = task.result().maxScore();
    return Words.group(
        group,
        tests.get(0).counted() || tests.get(0).onlyScores(),
        whole.signum() == 0
            ? group.points()
            : group.points().multiply(task.weight()).divide(whole, 2, RoundingMode.HALF_UP));
  }
}
