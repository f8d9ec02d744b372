package gavel.author;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.author.Check.Conclusion;
import gavel.author.export.PackageExport;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.problem.Example;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A legacy package's folder names the verdict of data/ as a whole, as it does for problemtools. */
@Tag("slow")
class LegacyPromisesTest extends ProblemFixture {
  private static final String SUBTASKS =
      """
      == problem.yaml
      type: scoring
      == data/testdata.yaml
      {on_reject: continue, range: 0 100, grader_flags: ignore_sample}
      == data/secret/testdata.yaml
      grader_flags: FLAGS accept_if_any_accepted
      == data/secret/a/testdata.yaml
      {on_reject: ON_REJECT, accept_score: 40, grader_flags: min}
      == data/secret/b/testdata.yaml
      {on_reject: break, accept_score: 60, grader_flags: min}
      """;

  /** A program that gets these verdicts on the inputs 0, 1, 2 and so on. */
  private static String getting(String verdicts) {
    return "print({'AC': 'yes', 'WA': 'no'}['" + verdicts + "'.split()[int(input())]])\n";
  }

  private Check check(String settings, String folder, String verdicts) {
    Tools.require("python3");
    StringBuilder tree = new StringBuilder(settings + "== .timelimit\n1\n");
    int input = 0;
    for (String test : new String[] {"sample/1", "secret/a/1", "secret/a/2", "secret/b/1"}) {
      tree.append("== data/%s.in\n%d\n== data/%1$s.ans\nyes\n".formatted(test, input++));
    }
    PreparedProblem problem =
        prepare(tree + "== submissions/" + folder + "/s.py\n" + getting(verdicts));
    return ExampleCheck.of(problem.problem().examples().get(0), problem, GradeOptions.DEFAULT)
        .check();
  }

  private static String subtasks(String flags, String onReject) {
    return SUBTASKS.replace("FLAGS", flags).replace("ON_REJECT", onReject);
  }

  @ParameterizedTest
  @CsvSource({
    "break, wrong_answer, AC WA RE AC, OK",
    "break, run_time_error, AC WA RE AC, FAILED",
    "continue, wrong_answer, AC WA RE AC, FAILED",
    "continue, run_time_error, AC WA RE AC, OK",
    "break, accepted, WA AC AC AC, FAILED"
  })
  void passFail(String onReject, String folder, String verdicts, Conclusion expected) {
    assertThat(check("== data/testdata.yaml\non_reject: " + onReject + "\n", folder, verdicts))
        .extracting(Check::status)
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "first_error, break, accepted, AC AC AC AC, OK",
    "first_error, break, accepted, WA AC AC AC, WARNING",
    "first_error, break, accepted, AC AC AC WA, WARNING",
    "first_error, break, accepted, AC WA AC WA, FAILED",
    "first_error, break, partially_accepted, WA AC AC RE, OK",
    "first_error, break, partially_accepted, AC AC AC AC, WARNING",
    "first_error, break, partially_accepted, AC WA AC WA, FAILED",
    "first_error, break, wrong_answer, RE WA AC RE, OK",
    "worst_error, break, wrong_answer, AC WA AC RE, FAILED",
    "worst_error, break, wrong_answer, AC WA RE WA, OK",
    "worst_error, continue, run_time_error, AC WA RE WA, OK"
  })
  void withSubtasks(
      String flags, String onReject, String folder, String verdicts, Conclusion expected) {
    assertThat(check(subtasks(flags, onReject), folder, verdicts).status()).isEqualTo(expected);
  }

  @Test
  void aWrongAnswerThatPassesASubtaskIsAcceptedOverall() {
    Check check = check(subtasks("first_error", "break"), "wrong_answer", "AC AC AC WA");
    assertThat(check.status()).isEqualTo(Conclusion.FAILED);
    assertThat(check.detail())
        .startsWith(
            "expected WA, but got AC by the package's grading rules: 40/100, WA on secret/b/1");
  }

  @Test
  void aPassFailExportFilesAnExampleUnderItsFirstFailure() {
    Tools.require("python3");
    PreparedProblem problem =
        prepare(
            HEADER
                + "examples: e\ntests: [{input: 0, answer: 'yes'}, {input: 1, answer: 'yes'}]\n"
                + "== e/wrong-answer/s.py\n"
                + getting("WA RE"));
    PackageExport.write(problem, root.resolve("out"), true, notices::add);
    assertThat(load(root.resolve("out")).examples())
        .extracting(Example::name)
        .containsExactly("wrong_answer/s.py");
  }
}
