package gavel.report;

import gavel.base.Decimals;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Results as a test runner would have them, in escaped text: a suite for each problem. A judge
 * error is an error where a wrong answer is a failure, and a failed extra test is skipped.
 */
public record JunitSuite(String name, List<Property> properties, List<Case> cases) {
  private static final int MOST_EXPLAINED = 200;

  public record Property(String name, String value) {}

  /** {@code classname} is what CI servers group by. A case with no finding has passed. */
  public record Case(
      String classname,
      String name,
      Duration time,
      Optional<Finding> finding,
      Optional<Group> group) {}

  public JunitSuite {
    properties = List.copyOf(properties);
    cases = List.copyOf(cases);
  }

  public static List<JunitSuite> of(Feedback feedback) {
    return feedback.result().tasks().stream().map(task -> of(task, feedback.result())).toList();
  }

  private static JunitSuite of(SubmissionResult task, AssignmentResult all) {
    List<Property> properties = new ArrayList<>();
    task.points()
        .ifPresent(points -> properties.add(new Property("score", Decimals.plain(points))));
    properties.add(new Property("maxScore", Decimals.plain(task.weight())));
    all.score().ifPresent(sum -> properties.add(new Property("totalScore", Decimals.plain(sum))));
    properties.add(new Property("totalMaxScore", Decimals.plain(all.maxScore())));
    task.doubts().forEach(doubt -> properties.add(new Property("doubt", Words.line(doubt))));
    int explained = Math.max(1, MOST_EXPLAINED / all.tasks().size());
    return new JunitSuite(Words.line(task.problem()), properties, cases(task, explained));
  }

  /** After {@code explained} failures, the rest keep only their notes, which bounds the size. */
  public static List<Case> cases(SubmissionResult task, int explained) {
    String problem = Words.line(task.problem());
    Optional<Finding> obstacle = Finding.beforeTests(task, Panel.Size.TERMINAL);
    if (obstacle.isPresent() || !(task instanceof SubmissionResult.Graded graded)) {
      return List.of(new Case(problem, "submission", Duration.ZERO, obstacle, Optional.empty()));
    }
    List<Case> cases = new ArrayList<>();
    int failures = 0;
    for (TestResult test : graded.result().tests()) {
      Optional<Finding> finding = Optional.empty();
      if (test.verdict() != Verdict.AC) {
        boolean inFull =
            test.evidence().isEmpty()
                || (!Finding.repeatsACompileError(test, graded.result())
                    && ++failures <= explained);
        finding = Optional.of(Finding.of(test, inFull ? Panel.Size.TERMINAL : Panel.Size.NONE));
      }
      Duration time = test.usage().map(Usage::wallTime).orElse(Duration.ZERO);
      cases.add(
          new Case(
              problem + "." + Words.line(test.group().name()),
              Words.line(test.name()),
              time,
              finding,
              Optional.of(test.group())));
    }
    return cases;
  }
}
