package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.author.Projects;
import gavel.testing.Cli;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class VerifyCommandTest {
  @TempDir Path folder;

  @Test
  void aNewProblemVerifiesAsItStands() {
    assertThat(gavel("new", "007", "--out", folder).exitCode()).isZero();
    Cli.Result result = gavel("verify", folder.resolve("007"), "--format=json");

    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.json().findValuesAsText("status")).containsOnly("ok");
    assertThat(result.json().findValuesAsText("subject")).contains("wrong-answer/Overflow.java");
    JsonNode slowest = result.json().get("slowest");
    assertThat(slowest.get("proposedLimitMs").asLong())
        .isGreaterThanOrEqualTo(3 * slowest.get("cpuMs").asLong());
  }

  @Test
  void newLeavesWhatExistsAndStaysInItsFolder() throws IOException {
    Path taken = Files.createDirectory(folder.resolve("taken"));
    assertThat(gavel("new", "taken", "--out", folder).exitCode()).isEqualTo(2);
    assertThat(gavel("new", "../out", "--out", taken).exitCode()).isEqualTo(2);
    assertThat(taken).isEmptyDirectory();
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void everyFaultIsReportedInOneGo() throws IOException {
    Projects.solution(folder.resolve("all/wrong-answer/Right.java"), "System.out.println(a + b);");
    Projects.solution(folder.resolve("all/accepted/Broken.java"), "oops");
    Path problem =
        Projects.sum(
            folder,
            Projects.DIGITS
                + """
                examples: all
                groups:
                  - {name: main, points: 1, tests: [{name: big, input: 1 12}, {name: again, input: 1 12}]}
                  - {name: more, extra: true, tests: [{name: slip, input: 2 2, answer: 5}]}
                """);
    Cli.Result result = gavel("verify", problem);

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out().replaceAll(" +", " "))
        .contains(
            "failed test big illegal input: line 1: b is 12, but must be at most 9",
            "warning test again repeats the input of big",
            "failed reference Reference.java gets WA on slip",
            "failed accepted/Broken.java expected AC, but got CE",
            "failed wrong-answer/Right.java expected WA, but got AC",
            "is not sound: 5 failed, 3 warnings");
  }

  @Test
  void anIllegalInputIsNamedEvenIfTheReferenceCrashesOnIt() throws IOException {
    Path problem =
        Projects.sum(
            folder,
            Projects.DIGITS
                + "groups: [{name: g, points: 1, hidden: true, tests: [{input: 1 secret}]}]");
    Cli.Result concealed = gavel("verify", problem);

    assertThat(concealed.exitCode()).isEqualTo(1);
    assertThat(concealed.out()).contains("illegal input").doesNotContain("secret");
    assertThat(gavel("verify", problem, "--reveal").out()).contains("b is secret");
  }

  @Test
  void aCrashingReferenceIsAJudgeError() throws IOException {
    Path problem = Projects.sum(folder, Projects.ONE_TEST);
    Projects.solution(folder.resolve("Reference.java"), "throw new IllegalStateException();");
    Cli.Result result = gavel("verify", problem);

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.out()).contains("Reference.java gets RE on one", "could not be verified");
  }

  @Test
  void aGeneratorThatIgnoresItsSeedIsUnsound() throws IOException {
    Path problem =
        Projects.generated(
            folder, "System.out.println(new java.util.Random().nextInt() + \" 0\");", "");
    Cli.Result result = gavel("verify", problem);

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("two different inputs for seed 1");
  }

  @ParameterizedTest
  @CsvSource({
    "--kind, junit, java",
    "--language, C++, g++",
    "--language, c, gcc",
    "--language, Python, python3"
  })
  void everyTemplateVerifiesWithNothingSkipped(
      String option, String value, String tool, @TempDir Path parent) {
    Tools.require(tool);
    assertThat(gavel("new", "first", option, value, "--out", parent).exitCode()).isZero();

    Cli.Result result = gavel("verify", parent.resolve("first"));

    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.out()).contains("wrong-answer/").doesNotContain("skipped");
  }

  @Test
  void aCompilersLinesStayLines() throws IOException {
    Projects.solution(folder.resolve("all/accepted/Broken.java"), "int x = y;");
    Path problem = Projects.sum(folder, "examples: all\n" + Projects.ONE_TEST);

    assertThat(gavel("verify", problem).out()).containsPattern("(?m)^ +\\^$");
  }
}
