package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Classroom50ReportTest {
  private static final String THIRDS =
      "name: T\nlimits: {time: 5s, memory: 256MB}\ntests: [{input: 1, answer: 1}, {input: 2, answer: 2}, {input: 3, answer: 0}]\n";

  @TempDir Path root;
  private final Cli runner = new Cli();

  @BeforeEach
  void setUp() {
    Tools.require("python3");
    Course.CLASSROOM_50.forEach(runner::with);
    Tree.write(
        root,
        "== a.yaml\n"
            + THIRDS
            + "== b.yaml\n"
            + THIRDS
            + "== work/a.py\nprint(input())\n== work/b.py\nprint(input())\n");
  }

  private Cli.Result check(Cli cli, String problems) {
    Tree.write(root, "== hw.yaml\nname: H\nproblems: [" + problems + "]\n");
    return cli.run(
        "check",
        root.resolve("hw.yaml"),
        root.resolve("work"),
        "--report",
        "classroom50=" + root.resolve("result.json"));
  }

  private JsonNode result() throws IOException {
    return new ObjectMapper().readTree(root.resolve("result.json").toFile());
  }

  @Test
  void theTotalIsRoundedOnceAndTheRowsAddUpToIt() throws IOException {
    assertThat(
            check(runner, "{problem: a.yaml, weight: 10}, {problem: b.yaml, weight: 10}")
                .exitCode())
        .isEqualTo(1);
    JsonNode result = result();
    assertThat(result.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(
            "schema",
            "classroom",
            "assignment",
            "assignment_type",
            "owner",
            "submission",
            "commit",
            "release",
            "review",
            "datetime",
            "score",
            "max-score",
            "tests");
    assertThat(result.toString())
        .contains("\"classroom50/result/v1\"")
        .contains(Course.CLASSROOM_50.values());
    assertThat(result.get("datetime").asText())
        .matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ");
    assertThat(result.findValuesAsText("score")).containsExactly("13", "7", "6");
    assertThat(result.findValuesAsText("max-score")).containsExactly("20", "10", "10");
    assertThat(result.findValuesAsText("passed")).containsExactly("false", "false");
  }

  @Test
  void gradeWritesItToo() throws IOException {
    Tree.write(root, "== right.py\nprint(int(input()) % 3)\n");
    runner.run(
        "grade",
        root.resolve("a.yaml"),
        root.resolve("right.py"),
        "--report",
        "classroom50=" + root.resolve("result.json"));
    assertThat(result().findValuesAsText("score")).containsExactly("100", "100");
    assertThat(result().findValuesAsText("passed")).containsExactly("true");
  }

  @Test
  void aJudgeErrorLeavesNoResultNotEvenAnEarlierOne() throws IOException {
    Tree.write(
        root, "== b.yaml\n" + THIRDS + "checker: {program: broken.py}\n== broken.py\n1 / 0\n");
    Files.writeString(root.resolve("result.json"), "{}");
    Cli.Result run = check(runner, "a.yaml, b.yaml");
    assertThat(run.exitCode()).as(run.toString()).isEqualTo(3);
    assertThat(root.resolve("result.json")).doesNotExist();
  }

  @Test
  void whatClassroom50CouldNotTakeIsRefusedBeforeGrading() {
    Cli.Result outside = check(new Cli(), "a.yaml");
    Cli.Result halves = check(runner, "{problem: a.yaml, weight: 2.5}");
    assertThat(outside.err()).contains("CLASSROOM, ASSIGNMENT");
    assertThat(halves.err()).contains("a is worth 2.5");
    assertThat(outside.exitCode()).isEqualTo(halves.exitCode()).isEqualTo(2);
    assertThat(outside.out() + halves.out()).isEmpty();
  }
}
