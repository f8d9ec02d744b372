package gavel.author.export;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.PreparedProblem;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends ProblemFixture {
  private static final String TESTS =
      """
      reference: r.py
      examples: examples
      groups:
        - {name: samples, points: 0, tests: [{name: b, input: 1}]}
        - {name: rest, points: 100, tests: [{name: a one, input: 2}]}
        - {name: more, extra: true, tests: [{name: c, input: 3}]}
      == r.py
      print(input(), 'x')
      == examples/README.md
      """;
  private static final List<String> SUBMISSIONS =
      List.of(
          "print(input(), 'x')",
          "print(input(), 'X')",
          "print(input(), 'x ')",
          "print(input(), 'x', sep='\\n')",
          "print(input() + '.0000001 x')");

  private PreparedProblem export(PreparedProblem problem, String name) {
    Tools.require("python3");
    PackageExport.write(problem, root.resolve(name), false, notices::add);
    return prepare(load(root.resolve(name)));
  }

  private String verdictsOn(PreparedProblem problem, List<String> submissions) {
    return submissions.stream()
        .map(submission -> grade(problem, submission).verdict().name())
        .collect(Collectors.joining(" "));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "tokens, AC WA AC AC WA",
    "lines, AC WA AC WA WA",
    "exact, AC WA WA WA WA",
    "{tolerance: 1e-6}, AC WA AC AC AC"
  })
  void readingItBackGivesTheSameVerdicts(String checker, String verdicts) {
    PreparedProblem original = prepare(HEADER + "checker: " + checker + "\n" + TESTS);

    assertThat(verdictsOn(original, SUBMISSIONS)).isEqualTo(verdicts);
    assertThat(verdictsOn(export(original, "sum"), SUBMISSIONS)).isEqualTo(verdicts);
  }

  @Test
  void zipKeepsOrderLimitsAndPromisesAndSaysWhatItLeftOut() {
    PreparedProblem original =
        prepare(
            HEADER.replace("Sum", "'A \"b\": c'")
                + TESTS
                + "== examples/wrong-answer/w.py\nprint(1 / (int(input()) - 2))\n== examples/compile-error/c.py\ndef\n");

    PreparedProblem exported = export(original, "sum.zip");

    Problem problem = exported.problem();
    assertThat(problem.name()).isEqualTo("A \"b\": c");
    assertThat(problem.warnings()).isEmpty();
    assertThat(problem.testNames()).containsExactly("sample/1-b", "secret/2-a_one");
    assertThat(exported.limits())
        .usingRecursiveComparison()
        .ignoringFields("stack")
        .isEqualTo(original.limits());
    assertThat(problem.examples())
        .extracting(Example::name)
        .containsExactly("accepted/r.py", "wrong_answer/w.py");

    assertThat(String.join("\n", notices))
        .contains("compile-error/c.py", "extra group 'more'", "pass-fail", "takes anything");
  }

  @Test
  @Tag("slow")
  void checkerForTestlibIsWrapped() {
    Tools.require("g++");
    String checker =
        "== c.cpp\n#include <cstdio>\n#include \"lib.h\"\nint main(int, char **a) { return fgetc(fopen(a[2], \"r\")) == fgetc(fopen(a[3], \"r\")) ? 0 : WRONG; }\n== lib.h\n#define WRONG 1\n";
    PreparedProblem exported =
        export(
            prepare(HEADER + "checker: {program: c.cpp, convention: testlib}\n" + TESTS + checker),
            "sum");

    assertThat(verdictsOn(exported, List.of("print(input())", "print(9)"))).isEqualTo("AC WA");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"any-factor", "guess", "distances"})
  void examplesInTheManualVerifyBeforeAndAfterExport(String name) {
    Tools.require("python3");
    Path example = Path.of("docs/examples", name);

    for (Cli.Result result :
        List.of(
            Cli.gavel("verify", example),
            Cli.gavel("export", example, "--out", root.resolve(name)),
            Cli.gavel("verify", root.resolve(name)))) {
      assertThat(result.exitCode()).as(result.toString()).isZero();
    }
  }

  @Test
  void overwritesNothing() {
    Path taken = folder("== keep.txt\nmine");

    Cli.Result result = Cli.gavel("export", "paper-pieces", "--out", taken);

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("exists already");
    assertThat(taken.toFile().list()).containsExactly("keep.txt");
  }
}
