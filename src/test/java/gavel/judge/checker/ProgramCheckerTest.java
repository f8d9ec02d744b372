package gavel.judge.checker;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramCheckerTest extends ProblemFixture {
  private GradeResult check(String convention, String file, String checker) {
    return grade(
        prepare(
            HEADER
                + "checker: {program: "
                + file
                + ", convention: "
                + convention
                + "}\ntests: [{input: in, answer: ans}]\n== "
                + file
                + "\n"
                + checker),
        "print('out')");
  }

  @Test
  void icpcCheckerGetsTwoFilesAFolderAndTheOutput() {
    GradeResult result =
        check(
            "icpc",
            "c.py",
            """
            import sys
            open(sys.argv[3] + 'judgemessage.txt', 'w').write(open(sys.argv[1]).read() + open(sys.argv[2]).read() + '\\n' + input())
            sys.exit(43)
            """);

    assertThat(result.verdict()).isEqualTo(Verdict.WA);
    assertThat(message(result)).isEqualTo("the checker says: in / ans / out");
  }

  @Test
  void testlibCheckerGetsTheAnswerThird() {
    GradeResult result =
        check(
            "testlib",
            "c.py",
            "import sys\nprint(*[open(f).read().strip() for f in sys.argv[1:]], file=sys.stderr)\nsys.exit(1)");

    assertThat(message(result)).isEqualTo("the checker says: in out ans");
  }

  @ParameterizedTest
  @CsvSource({
    "icpc, 42, AC",
    "icpc, 0, JE",
    "icpc, 1, JE",
    "testlib, 0, AC",
    "testlib, 2, WA",
    "testlib, 3, JE",
    "testlib, 7, JE",
    "testlib, 42, JE"
  })
  @Tag("slow")
  void exitCodeMeansWhatItsConventionSays(String convention, int code, Verdict verdict) {
    GradeResult result = check(convention, "c.py", "import sys\nsys.exit(" + code + ")");

    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(result.score().isEmpty()).isEqualTo(verdict == Verdict.JE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "C.java | class C { public static void main(String[] a) { throw new IllegalStateException(); } }",
        "c.py | 1 / 0"
      })
  void checkerThatThrowsIsNotAWrongAnswer(String file, String checker) {
    GradeResult result = check("testlib", file, checker);

    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(message(result)).startsWith("the checker " + file);
  }

  @Test
  void checkerThatDoesNotCompileIsAJudgeError() {
    assertThat(check("icpc", "c.py", "def").verdict()).isEqualTo(Verdict.JE);
  }

  @Test
  void checkerThatHangsIsAJudgeError() {
    GradeResult result =
        grade(
            prepare(
                "== .timelimit\n1\n== problem.yaml\nvalidation: custom\nlimits: {validation_time: 0.3}\n== output_validators/v.py\nwhile True: pass\n== data/sample/1.in\n== data/sample/1.ans\n"),
            "");

    assertThat(message(result)).isEqualTo("the checker v.py used more than 300 ms of CPU time");
  }

  @Test
  void loneCheckerFindsTheHeaderBesideIt() {
    Tools.require("gcc");

    assertThat(
            check(
                    "icpc",
                    "c.c",
                    "#include \"lib.h\"\nint main(void) { return OK; }\n== lib.h\n#define OK 42\n")
                .verdict())
        .isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource({
    "partially correct (0) no, 0, WA",
    "partially correct (1) half, 1, AC",
    "wrong answer found\\npartially correct (1), 1, WA",
    "ok found\\npartially correct (0), 0, AC"
  })
  void testlibsPartialScoreIsNotTakenForItsExitCode(String said, int code, Verdict verdict) {
    assertThat(
            check(
                    "testlib",
                    "c.py",
                    "import sys\nprint('" + said + "', file=sys.stderr)\nsys.exit(" + code + ")")
                .verdict())
        .isEqualTo(verdict);
  }
}
