package gavel.author.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringExportTest extends ProblemFixture {
  private static final String SUBTASKS =
      HEADER
          + """
      reference: r.py
      examples: e
      validator: v.py
      input: [line: {n: 1..99}]
      groups:
        - {name: samples, points: 0, tests: [{name: s, input: 5}]}
        - {name: a, points: 40, scoring: all, where: {n: 1..9}, validator-args: odd, tests: [{name: a1, input: 1}, {name: a2, input: 3}]}
        - {name: b, points: 50, needs: a, tests: [{name: b1, input: 20, points: 30}, {name: b2, input: 30}, {name: b3, input: 40}]}
        - {name: c, points: 10, tests: [{name: c1, input: 50}, {name: c2, input: 60}, {name: c3, input: 70}]}
      == statement.md
      # Echo
      == r.py
      print(input())
      == v.py
      import sys
      sys.exit(sys.argv[1:] == ["odd"] and int(input()) % 2 == 0)
      == e/partially_accepted/half.py
      print(input()[0])
      == e/accepted/first try.java
      public class Echo { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }
      """;

  private PreparedProblem export(PreparedProblem problem, String name, boolean passFail) {
    Tools.require("python3");
    PackageExport.write(problem, root.resolve(name), passFail, notices::add);
    return prepare(load(root.resolve(name)));
  }

  @Test
  void everySetOfFailuresKeepsItsScore() {
    PreparedProblem original = prepare(SUBTASKS);
    Problem exported = export(original, "echo", false).problem();
    List<String> names = original.problem().testNames();
    for (int set = 0; set < 1 << names.size(); set++) {
      BitSet passing = BitSet.valueOf(new long[] {set});
      Predicate<String> passed = name -> passing.get(names.indexOf(name.replaceFirst(".*-", "")));
      assertThat(exported.scoring().score(passed))
          .as(passing.toString())
          .isEqualTo(original.problem().scoring().score(passed));
    }
    assertThat(exported.examples())
        .extracting(Example::name)
        .containsExactly("accepted/Echo.java", "accepted/r.py", "partially_accepted/half.py");
    assertThat(root.resolve("echo/problem_statement/problem.en.md")).hasContent("# Echo");
    assertThat(notices).isEmpty();
  }

  @Test
  void theValidatorsGoAlongWithEachGroupsBounds() {
    PreparedProblem exported = export(prepare(SUBTASKS), "my-echo.zip", false);
    Rules ofA = stored(exported.problem()).get(1).rules();
    assertThat(
            Stream.of("7", "8", "11")
                .map(
                    input -> exported.validation().violation(Data.of(input + "\n"), ofA).isEmpty()))
        .containsExactly(true, false, false);
    assertThat(
            Stream.of("98", "100")
                .map(input -> exported.validation().violation(Data.of(input + "\n")).isEmpty()))
        .containsExactly(true, false);
    assertThat(notices).singleElement().asString().contains("would refuse 'my-echo'");
    assertThatCode(
            () -> {
              try (ZipFile zip = new ZipFile(root.resolve("my-echo.zip").toFile())) {
                assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                        "input_validators/v/",
                        "input_validators/v/build",
                        "input_validators/v/run");
              }
            })
        .doesNotThrowAnyException();
  }

  @Test
  void passFailSaysThatThePointsAreLost() {
    assertThat(export(prepare(SUBTASKS), "echo", true).problem().hasSubtasks()).isFalse();
    assertThat(notices).anyMatch(notice -> notice.contains("pass-fail"));
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{program: c.py}\n== c.py\nimport sys\nif input() == '1': open(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.25')\nsys.exit(42)\n",
        "{program: c.c, convention: testlib}\n== c.c\n#include <stdio.h>\nint main(int n, char **a) { if (fgetc(fopen(a[2], \"r\")) != '1') return 0; fputs(\"points 12.5 close\", stderr); return 7; }\n"
      })
  void aCheckersScoresGoAlong(String checker) {
    Tools.require("gcc");
    PreparedProblem original =
        prepare(
            HEADER + "tests: [{input: 1, answer: 1}, {input: 2, answer: 2}]\nchecker: " + checker);
    assertThat(
            Stream.of(original, export(original, "scores", false))
                .map(problem -> grade(problem, "print(input())").score().orElseThrow().toString()))
        .containsOnly("62.5");
  }
}
