package gavel.problem.format.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.source.Language;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DescriptorTest extends ProblemFixture {
  private static final String ONE_TEST = "tests: [{input: 1, answer: 1}]\n";

  @Test
  void crlfAndByteOrderMarksChangeNothing() {
    Path folder =
        folder(
            HEADER
                + "tests:\n  - files: '*.in'\n  - input: |\n      3\n      4\n    answer: 7\n== a.in\n1\n2\n== a.ans\n3\n");
    for (Path file : Folders.list(folder)) {
      String saved = "\uFEFF" + Data.of(file).text().replace("\n", "\r\n");
      Tree.write(folder, "== " + file.getFileName() + "\n" + saved);
    }

    Problem problem = load(folder);

    assertThat(problem.name()).isEqualTo("Sum");
    assertThat(stored(problem))
        .extracting(test -> test.input().text())
        .containsExactly("1\n2\n", "3\n4\n");
    assertThat(stored(problem).get(0).answer().orElseThrow().text()).isEqualTo("3\n");
  }

  @Test
  void inlineInputGetsItsFinalNewlineAndScalarsStayAsTyped() {
    Problem problem =
        load(
            HEADER
                + "tests: [{input: 1 2, answer: 007}, {input: '', answer: 1.10}, {input: ~, answer: no}]\n");

    assertThat(stored(problem))
        .extracting(test -> test.input().text())
        .containsExactly("1 2\n", "", "~\n");
    assertThat(stored(problem))
        .extracting(test -> test.answer().orElseThrow().text())
        .containsExactly("007", "1.10", "no");
  }

  @Test
  void filesRunInNaturalOrderWithEitherKindOfAnswerInAnyCase() {
    Problem problem =
        load(
            HEADER
                + "tests: [{files: data/*.in}]\n== data/10.in\n== data/10.out\nten\n== data/2.IN\n== data/2.ANS\ntwo\n== data/1.in\n== data/1.ans\none\n== data/._1.in\n");

    assertThat(problem.testNames()).containsExactly("1", "2", "10");
    assertThat(stored(problem))
        .extracting(test -> test.answer().orElseThrow().text())
        .containsExactly("one\n", "two\n", "ten\n");
  }

  @Test
  void filesOfOneNameAreToldApartByTheirFolders() {
    String files =
        "== small/1.in\n== small/1.ans\n== large/1.in\n== large/1.ans\n== 0.in\n== 0.ans\n";

    assertThat(
            load(HEADER + "tests: [{files: small/*.in}, {files: large/*.in}]\n" + files)
                .testNames())
        .containsExactly("small/1", "large/1");
    assertThat(load(HEADER + "tests: [{files: '**/*.in'}]\n" + files).testNames())
        .containsExactly("0", "large/1", "small/1");
  }

  @Test
  void languageHasItsOwnLimitsUntilTheUserChoosesOthers() {
    Problem problem =
        load(
            "== problem.yaml\nname: x\nlimits: {time: 1.5 s, memory: 1GB, languages: {python: {time: 6s}}}\n"
                + ONE_TEST);
    Language python = machine.toolchains().languages().byId("python").orElseThrow();
    ProblemLimits chosen =
        problem
            .withLimits(
                new ProblemLimits.Change(
                    Optional.of(Duration.ofMillis(5)),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty()))
            .limits();

    assertThat(problem.limits().usual())
        .isEqualTo(
            new Limits(Duration.ofMillis(1500), ByteSize.megabytes(1024), ByteSize.megabytes(8)));
    assertThat(problem.limits().of(python).time()).hasSeconds(6);
    assertThat(chosen.of(python).time()).hasMillis(5);
    assertThat(chosen.ofReference(python).time()).hasSeconds(6);
  }

  @Test
  void unstatedOutputLimitLeavesRoomForTheLargestAnswer() throws IOException {
    Path folder = folder(HEADER + "tests: [{files: a.in}]\n== a.in\n");
    Files.write(folder.resolve("a.ans"), new byte[9 << 20]);

    assertThat(load(folder).limits().usual().output()).isEqualTo(ByteSize.megabytes(19));
  }

  @Test
  void pointsAreSharedOrNeedEveryTest() {
    Problem problem =
        load(
            HEADER
                + """
                groups:
                  - {name: samples, points: 0, tests: [{name: s, input: 1, answer: 1}]}
                  - {name: small, points: 40, tests: [{name: a, input: 1, answer: 1}, {name: b, input: 1, answer: 1}, {name: c, input: 1, answer: 1}]}
                  - {name: large, points: 60, scoring: all, tests: [{name: d, input: 1, answer: 1}, {name: e, input: 1, answer: 1}]}
                  - {name: beyond, extra: true, tests: [{name: f, input: 1, answer: 1}]}
                """);

    assertThat(scoreWithout(problem, "s", "f")).isEqualTo("100");
    assertThat(scoreWithout(problem, "a")).isEqualTo("86.67");
    assertThat(scoreWithout(problem, "e")).isEqualTo("40");
  }

  @Test
  void projectHoldsTestsAndExamplesBesideItsProblems() {
    Tree.write(
        root,
        """
        == problems/sum/problem.yaml
        name: Sum
        limits: {time: 1s, memory: 64MB}
        tests: [{files: ../../testdata/sum/*.in}]
        == testdata/sum/1.in
        == testdata/sum/1.ans
        == submissions/sum/Loose.java
        == submissions/sum/README.md
        == submissions/sum/time-limit/slow.py
        == submissions/sum/wrong-answer/two/A.java
        """);

    assertThat(Bench.catalog(root, machine).find("sum").examples())
        .extracting(example -> example.name() + " " + example.expected().describe())
        .containsExactly("Loose.java AC", "time-limit/slow.py TLE", "wrong-answer/two WA");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tests:\n\u00a0\u00a0- {input: 1, answer: 1}",
        "tests:\n  - input:\u00a01\n    answer: 1",
        "tests:\n  - {input: 1,\u00a0answer: 1}"
      })
  void aNoBreakSpaceIsNamedAsTheCause(String tests) {
    assertThatThrownBy(() -> load(HEADER + tests))
        .hasMessageContaining("problem.yaml:4: has a no-break space (U+00A0)");
  }

  @Test
  void aNoBreakSpaceInATestIsNoFault() {
    assertThat(load(HEADER + "tests: [{input: \"a\u00a0b\", answer: 1}]").warnings()).isEmpty();
  }

  @Test
  void aSlipThatIsMadeInEveryTestIsToldOnce() {
    assertThatThrownBy(() -> load(HEADER + "tests:\n" + "  - {input: 1, anwser: 1}\n".repeat(5000)))
        .hasMessageContaining(
            ":4: unknown key 'anwser'; did you mean 'answer'? (and 4999 more like it)")
        .satisfies(failure -> assertThat(failure.getMessage()).hasLineCount(2));
  }
}
