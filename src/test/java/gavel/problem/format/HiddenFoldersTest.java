package gavel.problem.format;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Zips;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiddenFoldersTest extends ProblemFixture {
  private static String test(String name) {
    return "== " + name + ".in\n1\n== " + name + ".ans\n1\n";
  }

  private static List<String> hidden(Problem problem) {
    return problem.groups().stream()
        .flatMap(
            tests ->
                tests.tests().stream()
                    .filter(
                        test ->
                            ((TestEntry.OfInputs) test).marking().placeIn(tests.group()).hidden())
                    .flatMap(test -> test.names().stream()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "p, sample/1, secret/1, secret/1",
    "p, 1, Hidden/big/2, Hidden/big/2",
    "p, tests/1, tests/SECRET/2, tests/SECRET/2",
    "p, data/sample/1, data/sample/hidden/2, sample/hidden/2",
    "secret, 1, 2, 1 2",
    "p, tests/public_tests/1, tests/hidden_tests/1, tests/hidden_tests/1",
    "p, 1, hidden1, hidden1",
    "p, 1, hiddentests/1, hiddentests/1",
    "p, unhidden, bigSecretCase, bigSecretCase",
    "hw1-hidden, 1, 2, 1 2",
    "p, data/sample/secret-santa-1, data/secret/2, secret/2",
    "data/secret/group1, 1, 2, 1 2",
    "secret/course/p, 1, secretary, ''"
  })
  void aFoldersNameHidesItsTests(String problem, String first, String second, String hidden) {
    Path folder = Tree.write(root.resolve(problem), test(first) + test(second));
    assertThat(load(folder).testNames()).hasSize(2);
    assertThat(String.join(" ", hidden(load(folder)))).isEqualTo(hidden);
  }

  @ParameterizedTest
  @CsvSource({"p.zip, secret/", "Hidden.zip, ''", "secret.zip, tests/", "p.zip, p/hidden/"})
  void soDoesAZips(String name, String folder) throws IOException {
    Path zip =
        new Zips()
            .file(folder + "1.in", "1")
            .file(folder + "1.ans", "1")
            .writeTo(root.resolve(name));
    assertThat(hidden(load(zip))).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tests: [{files: '**/*.in'}] | Secret/2",
        "tests: [{files: open/*.in}, {files: Secret/*.in}] | 2",
        "tests: [{files: open/*.in, answers: Secret/*.txt}] | 1",
        "groups: [{name: a, points: 1, tests: [{files: [open/*.in, Secret/*.in]}]}] | 2",
        "groups: [{name: a, points: 1, hidden: false, tests: [{files: Secret/*.in}]}] | ''"
      })
  void aDescriptorHidesThemUnlessItsGroupSaysOtherwise(String tests, String hidden) {
    Problem problem =
        load(HEADER + tests + "\n" + test("open/1") + test("Secret/2") + "== Secret/1.txt\n");
    assertThat(String.join(" ", hidden(problem))).isEqualTo(hidden);
  }

  @Test
  void aDescriptorsOwnFolderCounts() {
    assertThat(
            hidden(
                load(
                    Tree.write(
                        root.resolve("hidden"),
                        HEADER + "tests: [{files: '*.in'}]\n" + test("1")))))
        .containsExactly("1");
  }

  @Test
  void aProblemsTitleHidesNothingButATestFilesNameDoes() {
    Path folder =
        Tree.write(
            root.resolve("secret-santa"),
            HEADER + "tests: [{files: '*.in'}]\n" + test("1") + test("2_hidden"));
    assertThat(hidden(load(folder))).containsExactly("2_hidden");
  }

  @Test
  void junitTestsInSuchAFolderAreHidden() {
    String source = "\nclass %s { @org.junit.jupiter.api.Test void a() {} }\n";
    Problem problem =
        load(
            HEADER
                + "tests: [{junit: t}]\n== t/ATest.java"
                + source.formatted("ATest")
                + "== t/hidden/BTest.java"
                + source.formatted("BTest"));
    assertThat(prepare(problem).tests())
        .extracting(test -> test.group().hidden())
        .containsExactly(false, true);
  }

  @Test
  void nothingOfThemIsOnAStudentsPage() throws IOException {
    Tools.require("python3");
    Tree.write(
        root,
        "== data/sample/1.in\nopen-input\n== data/sample/1.ans\n1\n== data/secret/1.in\ncanary-input\n== data/secret/1.ans\ncanary-answer\n== class/ann/a.py\nprint(input())\n");
    Cli.Result run =
        Cli.gavel(
            "batch", root.resolve("data"), root.resolve("class"), "--out", root.resolve("out"));
    assertThat(run.exitCode()).as(run.err()).isZero();
    try (Stream<Path> pages = Files.list(root.resolve("out/students"))) {
      assertThat(pages)
          .isNotEmpty()
          .allSatisfy(
              page -> assertThat(page).content().contains("open-input").doesNotContain("canary"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "hidden, '', true",
    "Secret tests, '', true",
    "hidden, 'hidden: false,', false",
    "secret santa, '', false"
  })
  void aGroupThatIsCalledHiddenIsHidden(String name, String key, boolean hidden) {
    Problem problem =
        load(
            HEADER
                + "groups: [{name: %s, %s points: 1, tests: [{input: 1, answer: 1}]}]"
                    .formatted(name, key));
    assertThat(problem.groups().get(0).group().hidden()).isEqualTo(hidden);
  }
}
