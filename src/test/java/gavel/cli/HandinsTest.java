package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One folder gets one result from every command. Each fixture is a {@link Tree} of a student's work
 * on "sum". Its comment has the status and the score, and then what a teacher is told to look at.
 */
@Tag("slow")
class HandinsTest {
  private static final Path FIXTURES = Path.of("src/test/resources/gavel/cli/handins");
  private static final String PROBLEM =
      """
      == assignment.yaml
      problems: [sum]
      == problems/sum/problem.yaml
      name: Sum
      limits: {time: 10s, memory: 256MB}
      languages: [java, C++, c, python]
      reference: reference.py
      tests: [{input: 1 2, answer: 3}]
      == problems/sum/reference.py
      print(sum(map(int, input().split())))
      == problems/sum/brute.py
      print(eval(input().replace(" ", "+")))
      """;

  @TempDir static Path root;
  private static List<CSVRecord> gradebook;

  @BeforeAll
  static void gradeTheClass() throws IOException {
    Tools.require("python3");
    Tools.require("g++");
    Tree.write(root, PROBLEM);
    fixtures().forEach(name -> Tree.write(root.resolve("class").resolve(name), text(name)));
    Cli.Result batch =
        gavel(
            "batch",
            root.resolve("assignment.yaml"),
            root.resolve("class"),
            "--out",
            root.resolve("out"));
    assertThat(batch.exitCode()).as(batch.toString()).isZero();
    gradebook =
        CSVParser.parse(
                Folders.text(root.resolve("out/gradebook.csv")).text(),
                CSVFormat.RFC4180.builder().setHeader().get())
            .getRecords();
  }

  static List<String> fixtures() {
    return Folders.list(FIXTURES).stream().map(Folders::stem).toList();
  }

  private static String text(String fixture) {
    return Data.of(FIXTURES.resolve(fixture + ".txt")).text();
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void batchCheckAndGradeAgree(String name) {
    List<String> expected = text(name).lines().takeWhile(line -> !line.startsWith("== ")).toList();
    String score = expected.get(0).replaceFirst(".* ", "");
    Path folder = root.resolve("class").resolve(name);

    CSVRecord row =
        gradebook.stream()
            .filter(found -> found.get("student").equals(name))
            .findFirst()
            .orElseThrow();
    JsonNode checked =
        gavel("check", root.resolve("assignment.yaml"), folder, "--format=json")
            .json()
            .at("/results/0");
    Cli.Result graded = gavel("grade", root.resolve("problems/sum"), folder, "--format=json");

    assertThat(row.get("status") + " " + row.get("score"))
        .as(row.get("note"))
        .isEqualTo(expected.get(0));
    assertThat(row.get("look")).as(row.get("note")).isEqualTo(expected.size() > 1 ? "yes" : "");
    assertThat(checked.get("status").asText() + " " + checked.get("score"))
        .isEqualTo(expected.get(0));
    assertThat(graded.out().isEmpty() ? "0" : graded.json().get("score").asText()).isEqualTo(score);
    expected.stream()
        .skip(1)
        .forEach(
            remark ->
                assertThat(List.of(row.get("note"), checked.toString(), graded.toString()))
                    .allMatch(said -> said.contains(remark)));
  }

  @ParameterizedTest
  @CsvSource({
    "java-helper, src/Sum.java",
    "java-packages, src/hw/app/App.java",
    "python-package, main.py",
    "c-with-include-folder, sum.c"
  })
  void aFileThatIsNamedBringsWhatItNeeds(String fixture, String file) {
    Cli.Result graded =
        gavel(
            "grade",
            root.resolve("problems/sum"),
            root.resolve("class").resolve(fixture).resolve(file));

    assertThat(graded.exitCode()).as(graded.toString()).isZero();
  }

  @Test
  void aFileNeverBringsTheReferenceAlong(@TempDir Path folder) {
    Tree.write(folder, PROBLEM + "== problems/sum/mine.py\nimport reference\n");

    assertThat(
            gavel("grade", folder.resolve("problems/sum"), folder.resolve("problems/sum/mine.py"))
                .out())
        .contains("ModuleNotFoundError");
  }

  @Test
  void aLanguageThatTheProblemDoesNotTakeIsRefusedByEveryCommand(@TempDir Path folder)
      throws IOException {
    Tree.write(
        folder,
        PROBLEM.replace("java, C++, c, python", "java") + "== class/kim/sum.py\nprint(3)\n");
    String refusal = "sum.py is Python, but this problem takes only Java";

    assertThat(
            List.of(
                gavel("grade", folder.resolve("problems/sum"), folder.resolve("class/kim/sum.py")),
                gavel("check", folder.resolve("assignment.yaml"), folder.resolve("class/kim")),
                gavel(
                    "batch",
                    folder.resolve("assignment.yaml"),
                    folder.resolve("class"),
                    "--out",
                    folder.resolve("out"))))
        .allMatch(result -> result.toString().contains(refusal))
        .extracting(Cli.Result::exitCode)
        .containsExactly(2, 1, 0);
  }

  @Test
  void partOfAnAssignmentNeedsALook(@TempDir Path folder) throws IOException {
    Course.handIn("right.py", folder.resolve("class/kim/sum.py"));

    assertThat(
            gavel(
                    "batch",
                    Course.ASSIGNMENT,
                    folder.resolve("class"),
                    "--out",
                    folder.resolve("out"))
                .out())
        .containsPattern("Need a look\n +partly missing +kim +echo: no source file");
  }

  @ParameterizedTest
  @CsvSource({
    "java-helper, src/Sum.java",
    "python-package, main.py",
    "c-with-include-folder, sum.c"
  })
  void aSourceSavedAsUtf16GetsTheResultOfTheCleanOne(
      String fixture, String file, @TempDir Path folder) throws IOException {
    Path source = Tree.write(folder, text(fixture)).resolve(file);
    Files.writeString(
        source,
        "\uFEFF" + Files.readString(source).replace("\n", "\r\n"),
        StandardCharsets.UTF_16LE);

    assertThat(gavel("grade", root.resolve("problems/sum"), folder).exitCode()).isZero();
    assertThat(gavel("grade", root.resolve("problems/sum"), source).exitCode()).isZero();
  }
}
