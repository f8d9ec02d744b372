package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.testing.ProblemFixture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that are not filters. */
@Tag("slow")
class InvocationTest extends ProblemFixture {
  private static final String COPY =
      HEADER
          + "tests: [{args: [a.txt, 'b c/d.txt'], given: {a.txt: \"x\\r\\n\"}, creates: {'b c/d.txt': \"x\\n\"}, hint: copy it}]\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      os.mkdir('b c'); shutil.copy(a, b); print('done')         | AC  |
      os.mkdir('b c'); open(b, 'w').write('y')                  | WA  | in b c/d.txt: expected 'x', but found 'y'
      pass                                                      | WA  | did not create b c/d.txt
      os.mkdir('b c'); os.symlink('../a.txt', b)                | WA  | a link, a pipe or a folder
      os.mkdir('e'); shutil.copyfile(a, 'e/d.txt'); os.symlink('e', 'b c') | WA | a link on the way
      os.mkdir('b c'); os.mkfifo(b)                             | WA  | a link, a pipe or a folder
      os.mkdir('b c'); open(b, 'w').truncate(9 << 20)           | OLE | more than 8 MB
      """)
  void aCreatedFileIsReadAsUntrusted(String code, Verdict verdict, String said) {
    GradeResult result =
        grade(
            prepare(COPY),
            "import os, shutil, sys\na, b = sys.argv[1:]\ntry:\n  "
                + code.replace("copy(", "copyfile(")
                + "\nexcept PermissionError: os.mkdir(b)\n");

    assertThat(result.verdict()).isEqualTo(verdict);
    if (said != null) {
      assertThat(message(result)).contains(said);
      assertThat(result.tests().get(0).hints().contains("copy it"))
          .isEqualTo(verdict == Verdict.WA);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"exit(2) | AC", "exit(0) | WA", "exit(3) | RE", "print('more'); exit(2) | WA"})
  void anExitCodeCanBeDue(String end, Verdict verdict) {
    assertThat(
            grade(
                    prepare(HEADER + "tests: [{args: [], answer: usage, exit: 2}]\n"),
                    "print('usage')\n" + end)
                .verdict())
        .isEqualTo(verdict);
  }

  @Test
  void anUncaughtExceptionIsNoExitCode() {
    assertThat(grade(prepare(HEADER + "tests: [{args: [], exit: 1}]\n"), "1 / 0").verdict())
        .isEqualTo(Verdict.RE);
  }

  @Test
  void namedFilesStandInForTheStreamsAlsoForTheReference() {
    String right =
        "print(sum(map(int, open('add.in').read().split())), file=open('add.out', 'w'))\n";
    PreparedProblem problem =
        prepare(
            HEADER
                + "io: {input: add.in, output: add.out}\nreference: r.py\ntests: [{input: 1 2}]\n== r.py\n"
                + right);

    assertThat(grade(problem, "print('noise')\n" + right).verdict()).isEqualTo(Verdict.AC);
    assertThat(evidence(grade(problem, "print(3)")).hints())
        .containsExactly("the answer belongs in the file add.out, not on standard output");
    assertThat(evidence(grade(problem, SUM)).hints())
        .containsExactly("the input is in the file add.in, not on standard input");
    assertThat(problem.reference().answer(Data.of("4 5")).text()).isEqualTo("9\n");
  }

  @Test
  void theReferenceSuppliesAnswersForEachSetOfArgumentsAndFiles() {
    String right =
        "import sys\nprint(sys.argv[1:])\nopen('n', 'w').write(open('data/w.txt').read() + open('w.txt').read())\n";
    PreparedProblem problem =
        prepare(
            HEADER
                + "reference: r.py\ntests: [{args: [1], given: [data/w.txt]}, {args: [2], given: data}, {given: [data/w.txt], creates: [n]}]\n== data/w.txt\nw\n== r.py\n"
                + right);

    assertThat(verdicts(grade(problem, right))).isEqualTo("AC AC AC");
    assertThat(verdicts(grade(problem, "print(['1'])\nopen('n', 'w').write('w')")))
        .isEqualTo("AC WA WA");
  }

  @Test
  void inputsArePairedWithAnswersByWhatTheStarMatched() {
    PreparedProblem problem =
        prepare(
            HEADER
                + "tests: [{files: 'in/input*.txt', answers: 'out/*.expected', points: 30}, {input: 0, answer: 0}]\n== in/input2.txt\n1 1\n== in/input10.txt\n2 2\n== out/10.expected\n4\n== out/2.expected\n2\n");

    assertThat(problem.problem().testNames()).containsExactly("input2", "input10", "test-3");
    assertThat(grade(problem, SUM).verdict()).isEqualTo(Verdict.AC);
    assertThat(scoreWithout(problem.problem(), "input2")).isEqualTo("85");
    assertThat(scoreWithout(problem.problem(), "test-3")).isEqualTo("30");
  }
}
