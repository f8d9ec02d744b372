package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.Data;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each case in resources/gavel/cli/publish has a source/ to publish, and work/right and work/wrong
 * to grade. Whatever students must not get holds the word "canary". Its first line gives the copy's
 * tests and points, and the wrong work's score on it.
 */
class PublishTest {
  private static final String HEADER = "name: x\nlimits: {time: 2s, memory: 256MB}\n";

  @TempDir Path root;

  @BeforeAll
  static void requirePython() {
    Tools.require("python3");
  }

  private Cli.Result publish(String source, Object... options) {
    return new Cli()
        .run(
            ArrayUtils.addAll(
                new Object[] {"publish", root.resolve(source), "--out", root.resolve("copy")},
                options));
  }

  private JsonNode grade(String problem, String work) {
    return Cli.gavel("grade", root.resolve(problem), root.resolve(work), "--format", "json").json();
  }

  private static Map<String, String> verdicts(JsonNode result) {
    return result
        .get("tests")
        .valueStream()
        .collect(
            Collectors.toMap(
                test -> test.get("name").asText(), test -> test.get("verdict").asText()));
  }

  private void assertHasNoCanary() throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve("copy"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(root.relativize(file) + "\n" + Data.of(file).text())
            .doesNotContainIgnoringCase("canary");
      }
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "inputs",
        "files",
        "interactive",
        "folder",
        "icpc",
        "polygon",
        "junit",
        "maven",
        "pytest",
        "python-project"
      })
  void theCopyHasNoSecretAndGradesAsTheVisibleTestsDo(String name) throws IOException {
    String text = Files.readString(Path.of("src/test/resources/gavel/cli/publish", name + ".txt"));
    if (text.contains("import pytest")) {
      Tools.requirePythonModule("pytest");
    }
    if (text.contains("#include")) {
      Tools.require("gcc");
    }
    Tree.write(root, text);

    Cli.Result published = publish("source", "--format", "json");

    assertThat(published.exitCode()).as(published.toString()).isZero();
    assertHasNoCanary();
    JsonNode right = grade("copy", "work/right");
    JsonNode wrong = grade("copy", "work/wrong");
    assertThat(right.get("verdict").asText()).as(right.toString()).isEqualTo("AC");
    assertThat(right.get("score")).isEqualTo(published.json().at("/problems/0/maxScore"));
    assertThat(text)
        .startsWith(
            "%s tests, %s points, wrong %s\n"
                .formatted(right.get("tests").size(), right.get("score"), wrong.get("score")));
    assertThat(verdicts(grade("source", "work/right"))).containsAllEntriesOf(verdicts(right));
    assertThat(verdicts(grade("source", "work/wrong"))).containsAllEntriesOf(verdicts(wrong));
  }

  @Tag("slow")
  @Test
  void aCheckersPercentagesAreNotTakenForPoints() throws IOException {
    Tree.write(
        root,
        """
        == source/problem.xml
        <problem short-name="share">
          <judging treat-points-from-checker-as-percent="true"><testset name="tests">
            <time-limit>2000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
            <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests><test method="manual" sample="true" group="a" points="10"/><test method="manual" group="b" points="90"/></tests>
          </testset></judging>
          <assets><checker type="testlib"><source path="check.py" type="python.3"/></checker></assets>
        </problem>
        == source/tests/01
        1
        == source/tests/01.a
        == source/tests/02
        2
        == source/tests/02.a
        == source/check.py
        import sys
        print('points 50', file=sys.stderr)
        sys.exit(7)
        == a.py
        print()
        """);
    assertThat(grade("source", "a.py").get("score").asInt()).isEqualTo(50);

    publish("source");

    JsonNode result = grade("copy", "a.py");
    assertThat(result.get("verdict").asText()).isEqualTo("AC");
    assertThat(result.get("maxScore").asInt()).isZero();
  }

  @Tag("slow")
  @Test
  void anAssignmentKeepsItsWeightsAndCanBeCheckedWhereItLies() throws IOException {
    Tree.write(
        root,
        """
        == hw.yaml
        # canary
        name: "Homework: 1"
        problems: [{problem: one, weight: 30, file: "a*.py"}, closed, {problem: paper-pieces, weight: 5}]
        due: 2027-01-15 23:59 Europe/Berlin
        by-hand: {design: 10}
        == problems/one/1.in
        == problems/one/1.out
        1
        == problems/one/secret/canary.in
        == problems/one/secret/canary.out
        canary
        == problems/closed/secret/1.in
        == problems/closed/secret/1.out
        canary
        """);

    assertThat(publish("hw.yaml").err())
        .contains("left out closed, which has no visible test", "paper-pieces: it is bundled");

    assertHasNoCanary();
    assertThat(root.resolve("copy/problems/paper-pieces")).isDirectoryNotContaining("glob:**.java");
    Tree.write(root, "== copy/a.py\nprint(1)");
    JsonNode result =
        Cli.gavel("check", root.resolve("copy/hw.yaml"), root.resolve("copy"), "--format", "json")
            .json();
    assertThat(result.get("assignment").asText()).isEqualTo("Homework: 1");
    assertThat(
            result
                .get("results")
                .valueStream()
                .map(task -> task.get("points") + "/" + task.get("weight")))
        .containsExactly("30/30", "0/5");
  }

  @Test
  void aFolderThatHoldsAnythingIsLeftAlone() {
    Tree.write(
        root,
        "== source/problem.yaml\n"
            + HEADER
            + "tests: [{input: 1, answer: 1}]\n== copy/problem.yaml\nmine");

    assertThat(publish("source").err()).contains("exists already");
    assertThat(root.resolve("copy/problem.yaml")).hasContent("mine");
  }

  @Test
  void aProblemWithOnlyHiddenTestsIsRefused() {
    Tree.write(
        root,
        "== source/problem.yaml\n"
            + HEADER
            + "groups: [{name: hidden, points: 1, tests: [{input: 1, answer: 1}]}]");

    assertIsRefused("no visible test");
  }

  @Test
  void aToleranceThatADescriptorCannotStateIsRefused() {
    Tree.write(
        root,
        """
        == source/problem.yaml
        validator_flags: float_absolute_tolerance 0.1
        == source/.timelimit
        1
        == source/data/sample/1.in
        == source/data/sample/1.ans
        """);

    assertIsRefused("tolerances differ");
  }

  @Tag("slow")
  @Test
  void aVisibleTestThatNeedsAHiddenOneIsRefused() {
    Tree.write(
        root,
        "== source/problem.yaml\n"
            + HEADER
            + """
            reference: lamp.py
            tests: [{unittest: test_lamp.py}]
            == source/lamp.py
            on = False
            == source/test_lamp.py
            import unittest, lamp
            from gradescope_utils.autograder_utils.decorators import visibility
            class T(unittest.TestCase):
                @visibility("hidden")
                def test_a(self):
                    lamp.on = True
                def test_b(self):
                    self.assertTrue(lamp.on)
            """);

    assertIsRefused("a visible test may need a hidden one");
  }

  private void assertIsRefused(String reason) {
    Cli.Result result = publish("source");

    assertThat(result.exitCode()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains("cannot be published", reason);
    assertThat(root.toFile().list()).containsExactly("source");
  }
}
