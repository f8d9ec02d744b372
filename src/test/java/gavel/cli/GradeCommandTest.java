package gavel.cli;

import static gavel.testing.Cli.gavel;
import static gavel.testing.Course.SUM;
import static gavel.testing.Course.solution;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.report.Words;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeCommandTest {
  @TempDir Path folder;

  @BeforeAll
  static void needPython() {
    Tools.require("python3");
  }

  @Test
  void aWrongAnswerShowsTheTableTheDifferenceAndHowToRepeatIt() {
    Cli.Result result = gavel("grade", SUM, solution("unsigned.py"));
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out())
        .containsPattern("WA +negative +\\d+ ms +\\d+% +[\\d.]+ MB +\\d+%")
        .contains("Limits: 3 s", "   1 | -5 3\n", "   1 | -2\n     | ^^\n", "--test negative\n")
        .endsWith("Wrong answer (WA): 3 of 4 tests passed, score 70/100\n");
    assertThat(result.out() + result.err()).doesNotContain("\033", "\r");
  }

  @Test
  void aTerminalGetsColourUnlessNoColorIsSet() {
    Cli.Result coloured =
        new Cli().onTerminal().run("grade", SUM, solution("right.py"), "--test", "zero");
    assertThat(coloured.out()).contains("\033[32mAC");
    assertThat(coloured.err()).contains("compiling right.py").endsWith("\r\033[K");
    assertThat(
            new Cli()
                .onTerminal()
                .with("NO_COLOR", 1)
                .run("grade", SUM, solution("right.py"), "--test", "zero")
                .out())
        .contains("AC")
        .doesNotContain("\033");
  }

  @Test
  void anExtraGroupOnlyAdvisesUnlessStrict() {
    Cli.Result advised = gavel("grade", SUM, solution("distinct.py"));
    assertThat(advised.exitCode()).isZero();
    assertThat(advised.out())
        .contains("Test twins: wrong answer", Words.ADVICE)
        .endsWith("score 100/100\n");
    assertThat(gavel("grade", SUM, solution("distinct.py"), "--strict").exitCode()).isEqualTo(1);
  }

  @Test
  void failFastLeavesNoScore() {
    JsonNode json =
        gavel("grade", SUM, solution("unsigned.py"), "--fail-fast", "--format", "json").json();
    assertThat(json.get("tests").findValuesAsText("verdict"))
        .containsExactly("AC", "AC", "WA", "SKIPPED", "SKIPPED");
    assertThat(json.get("score").isNull()).isTrue();
  }

  @Test
  void revealShowsAHiddenCrashOnStandardOutputOnly() {
    assertThat(gavel("grade", SUM, solution("Narrow.java")).out())
        .contains(Words.HIDDEN)
        .doesNotContain(Course.SECRET);
    Path page = folder.resolve("page.html");
    assertThat(
            gavel("grade", SUM, solution("Narrow.java"), "--reveal", "--report", "html=" + page)
                .out())
        .contains("NumberFormatException", "Narrow.java:7", "read " + Course.SECRET);
    assertThat(page).content().contains(Words.HIDDEN).doesNotContain(Course.SECRET);
  }

  @Test
  void randomTestsDefeatMemorisedAnswersAndCanBeRepeated() {
    Cli.Result first =
        gavel("grade", SUM, solution("memorised.py"), "--random", 2, "--format", "json");
    String seed = first.json().get("seed").asText();
    assertThat(first.json().get("score").asText()).isEqualTo("0");
    assertThat(first.err()).contains("--seed " + seed);
    Cli.Result again =
        gavel(
            "grade",
            SUM,
            solution("memorised.py"),
            "--random",
            2,
            "--seed",
            seed,
            "--test",
            "random-2",
            "--format",
            "json");
    assertThat(again.json().at("/tests/0/message")).isEqualTo(first.json().at("/tests/6/message"));
  }

  @Test
  void anOwnInputIsShownBesideTheReferenceHoweverItWasSaved() throws IOException {
    Path input = Files.writeString(folder.resolve("mine.txt"), "\uFEFF20 22\r\n");
    Cli.Result result = gavel("grade", SUM, solution("right.py"), "--input", input);
    assertThat(result.exitCode()).isZero();
    assertThat(result.out())
        .contains("input\n   1 | 20 22\n", "expected\n   1 | 42\n", "output\n   1 | 42\n");
  }

  @Test
  void aHeaderNamedByItsWholePathIsLeftToTheCompiler() throws IOException {
    Tools.require("gcc");
    Path canary = Files.writeString(folder.toRealPath().resolve("canary.h"), "#error read\n");
    Path file =
        Files.writeString(
            Files.createDirectory(folder.resolve("work")).resolve("a.c"),
            "#include \"" + canary + "\"\nint main() {}\n");
    Cli.Result result = gavel("grade", SUM, file);
    assertThat(result.out()).endsWith("Compile error (CE): no test ran, score 0/100\n");
  }

  @Test
  void aReportThatCannotBeWrittenFailsTheCommandButNotTheOthers() throws IOException {
    Path file = Course.handIn("right.py", folder.resolve("sum.py"));
    Cli.Result result =
        gavel(
            "grade",
            SUM,
            file,
            "--test",
            "zero",
            "--report",
            "junit=" + file.resolve("a.xml"),
            "--report",
            "html=" + file,
            "--report",
            "markdown=" + folder.resolve("new/a.md"));
    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err()).contains("cannot write the junit report", "is the submission");
    assertThat(file).hasSameTextualContentAs(solution("right.py"));
    assertThat(folder.resolve("new/a.md")).content().contains("accepted");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "--test zeor | did you mean 'zero'?",
        "--seed 1 | --seed needs --random",
        "--random 0 | from 1 to 10000",
        "--input a --test zero | cannot be combined",
        "--input absent.txt | absent.txt: cannot be read",
        "--report junit | KIND=PATH",
        "--report htlm=a | did you mean 'html'?",
        "--report html=a --report junit=./a | twice"
      })
  void wrongUsageIsExplained(String options, String message) {
    Cli.Result result =
        gavel(
            Stream.concat(
                    Stream.of("grade", SUM, solution("right.py")),
                    Stream.of(options.split(" ", -1)))
                .toArray());
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message);
    assertThat(result.out()).isEmpty();
  }
}
