package gavel.author;

import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.result.TestResult;
import gavel.problem.TestEntry;
import gavel.run.Build;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Describes grades in a few words, for a problem's author. */
public final class Grades {
  private Grades() {}

  /** Such as "WA on sheet-07". */
  static String summarise(GradeResult result) {
    return result.verdict() + result.decisiveTest().map(test -> " on " + test.name()).orElse("");
  }

  /** The summary, and the reason as far as the result shows it. */
  public static String explain(GradeResult result) {
    Optional<String> reason =
        result
            .judgeError()
            .or(() -> result.compileFailure().map(Build.Failed::summary))
            .or(() -> result.decisiveTest().flatMap(test -> test.outcome().message()));
    return summarise(result) + reason.map(text -> ": " + text).orElse("");
  }

  /** What the compiler printed, to follow an explanation; "" if the source compiles. */
  static String compilerLines(GradeResult result) {
    return result.compileFailure().map(failure -> "\n" + failure.messages()).orElse("");
  }

  /**
   * Options that leave out the marks for a student's own tests, which the problem's solutions do
   * not have. Empty if no other test is left.
   */
  static Optional<GradeOptions> onCodeAlone(PreparedProblem problem, GradeOptions options) {
    return onCodeAlone(problem, options, any -> true);
  }

  public static Optional<GradeOptions> onCodeAlone(
      PreparedProblem problem, GradeOptions options, Predicate<PreparedTest> wanted) {
    Set<String> ownTests =
        problem.resolved().entries(TestEntry.class).stream()
            .filter(TestEntry::marksOwnTests)
            .flatMap(entry -> entry.names().stream())
            .collect(Collectors.toSet());
    return Optional.of(
            problem.tests().stream()
                .filter(test -> !ownTests.contains(test.name()))
                .filter(wanted)
                .toList())
        .filter(tests -> !tests.isEmpty())
        .map(options::withTests);
  }

  static String explain(TestResult test) {
    return test.verdict()
        + " on "
        + test.name()
        + test.outcome().message().map(text -> ": " + text).orElse("");
  }

  /** Such as "30/100, ", to stand before a summary. */
  static String score(GradeResult result) {
    return result
        .score()
        .map(
            score ->
                score.toPlainString()
                    + (result.unbounded() ? "" : "/" + result.maxScore().toPlainString())
                    + ", ")
        .orElse("");
  }
}
