package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stress with no descriptor: generators as people have them, guessed shapes, and stored tests. */
@Tag("slow")
class StressSupplyTest {
  private static final String READ =
      "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint n, a[100000];\nint main(int count, char **words) {\n";
  private static final String LIST =
      "scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n";
  private static final String LAST = LIST + "printf(\"%d\\n\", a[n - 1]);";
  private static final String LARGEST =
      LIST + "int m = 0; for (int i = 0; i < n; i++) if (a[i] > m) m = a[i]; printf(\"%d\\n\", m);";
  private static final String PRINT =
      "printf(\"%d\\n\", n); for (int i = 0; i < n; i++) printf(\"%d%c\", 1 + rand() % 900, i + 1 < n ? ' ' : 10);";

  @TempDir Path folder;

  private Path c(String name, String body) throws IOException {
    Tools.require("gcc");
    return Files.writeString(folder.resolve(name + ".c"), READ + body + "\n}\n");
  }

  private Path samples(String... inputs) {
    return Tree.write(
        folder.resolve("p"),
        IntStream.range(0, inputs.length)
            .mapToObj(i -> "== " + (i + 1) + ".in\n" + inputs[i])
            .collect(Collectors.joining()));
  }

  private static String input(Cli.Result result) {
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(1);
    return result.json().at("/counterexample/input").asText();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "srand(atoi(words[1])); n = 1 + atoi(words[2]);",
        "if (count != 2) return 1; srand(atoi(words[1])); n = 5 + rand() % 20;",
        "srand(time(0)); n = 5 + rand() % 20;"
      })
  void threeFilesAreEnough(String start) throws IOException {
    Cli.Result result =
        gavel(
            "stress",
            c("last", LAST),
            "--against",
            c("largest", LARGEST),
            "--generator",
            c("gen", start + PRINT),
            "--seed=1",
            "--format=json");
    assertThat(input(result)).isEqualTo("2\n2 1\n");
    assertThat(result.json().at("/counterexample/warning").asText()).contains("may be illegal");
  }

  @Test
  void aGeneratorThatNeverChangesIsRefused() throws IOException {
    Cli.Result result =
        gavel(
            "stress",
            c("last", LAST),
            "--against",
            c("largest", LARGEST),
            "--generator",
            c("gen", "n = 3;" + PRINT));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("gen.c prints the same input every time");
  }

  @Test
  void aGeneratorsPermutationsStayPermutations() throws IOException {
    Path generator =
        c(
            "gen",
            "srand(atoi(words[1])); n = 6 + rand() % 9; printf(\"%d\\n\", n); for (int i = 0; i < n; i++) { int j = rand() % (i + 1); a[i] = a[j]; a[j] = i + 1; } for (int i = 0; i < n; i++) printf(\"%d%c\", a[i], i + 1 < n ? ' ' : 10);");
    assertThat(
            input(
                    gavel(
                        "stress",
                        c("first", LIST + "printf(\"%d\\n\", n > 2 ? a[0] : n);"),
                        "--against",
                        c("size", LIST + "printf(\"%d\\n\", n);"),
                        "--generator",
                        generator,
                        "--seed=1",
                        "--format=json"))
                .split("\\s"))
        .containsExactlyInAnyOrder("3", "1", "2", "3");
  }

  @Test
  void anOrderThatWasChanceIsDropped() throws IOException {
    Cli.Result result =
        gavel(
            "stress",
            samples("3\n1 5 9\n", "4\n2 3 7 8\n"),
            c("last", LAST),
            "--against",
            c("largest", LARGEST),
            "--count=20",
            "--seed=1");
    assertThat(result.err())
        .contains(
            "guessed from its tests",
            "order: increasing",
            "searching again without what may be chance");
    assertThat(result.out()).contains("2 | 2 1\n", "may be illegal", "a is increasing");
  }

  @Test
  void aPackagesValidatorHasTheLastWord() throws IOException {
    Path problem =
        Tree.write(
            folder.resolve("p"),
            "== problem.yaml\n== .timelimit\n1\n== data/sample/1.in\n3\n8 2 8\n== data/sample/1.ans\n8\n== data/secret/1.in\n2\n4 4\n== data/secret/1.ans\n4\n== submissions/accepted/a.c\n"
                + READ
                + LARGEST
                + "}\n== input_validators/even.c\n"
                + READ
                + LIST
                + "return a[0] % 2 || a[n - 1] % 2 || a[n - 1] < 1 ? 43 : 42; }\n");
    Cli.Result result = gavel("stress", problem, c("last", LAST), "--seed=1", "--format=json");
    assertThat(input(result)).isEqualTo("2\n4 2\n");
    assertThat(result.json().at("/counterexample/warning").isNull()).isTrue();
  }

  @Test
  void aValidatorThatRejectsMostInputsIsToldOfEarly() throws IOException {
    c("rare", LIST + "return a[0] % 10 != 0;");
    c("largest", LARGEST);
    Path problem =
        Files.writeString(
            folder.resolve("p.yaml"),
            "name: P\nlimits: {time: 1s, memory: 64MB}\nreference: largest.c\nvalidator: rare.c\ninput: [line: {n: 1}, line: {a: 1..999}]\ntests: [input: 1 10]\n");
    assertThat(gavel("stress", problem, c("last", LAST), "--seed=1", "--count=4").err())
        .contains("random inputs were turned down");
  }

  @Test
  void whereNoShapeFitsItShowsHowToGiveOne() throws IOException {
    Path problem = samples("3\n1 2\n7\n", "5\n1\n2 2 2 2\n\n9 9\nx\n");
    for (Cli.Result result :
        List.of(
            gavel("shape", problem),
            gavel("stress", problem, c("last", LAST), "--against", c("largest", LARGEST)))) {
      assertThat(result.exitCode()).as(result.toString()).isEqualTo(2);
      assertThat(result.err())
          .contains("no shape can be guessed", "--shape", "- line: {n: 1..100}");
    }
  }

  @Test
  void aPrintedShapeCanBeGivenBack() throws IOException {
    Path problem = samples("3\n4 1 4\n", "2\n7 7\n");
    Path shape = Files.writeString(folder.resolve("shape.yaml"), gavel("shape", problem).out());
    Cli.Result result =
        gavel(
            "stress",
            problem,
            c("last", LAST),
            "--against",
            c("largest", LARGEST),
            "--shape",
            shape,
            "--seed=1",
            "--max-size=30");
    assertThat(result.out())
        .contains("2 | 2 1\n", "--shape " + shape + " --max-size 30")
        .doesNotContain("may be illegal");
  }

  @Tag("slow")
  @Test
  void theSearchStaysBelowWhatTheOtherSolutionCanDo() throws IOException {
    Path shape =
        Files.writeString(
            folder.resolve("shape.yaml"),
            "- line: {n: 1..1000}\n- line: {a: {length: n, values: 1..9}}\n");
    Cli.Result result =
        gavel(
            "stress",
            c("last", LAST),
            "--against",
            c("slow", LAST + "while (n > 20) rand();"),
            "--shape",
            shape,
            "--seed=1",
            "--count=30",
            "--format=json");
    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.err())
        .contains(
            "used more than", "starting again with --max-size " + result.json().get("maxSize"));
    assertThat(result.json().get("runs").asInt()).isEqualTo(30);
  }

  @Test
  void aLargeStoredTestIsShrunkAsGradeSuggests() throws IOException {
    String numbers =
        new Random(1)
            .ints(100_000, 1, 1_000_000_000)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(" "));
    Path problem = samples("2\n7 7\n", "100000\n" + numbers + "\n");
    Path wrong = c("last", LAST);
    Path right = c("largest", LARGEST);
    assertThat(gavel("grade", problem, wrong, "--against", right).out())
        .contains("gavel stress " + problem + " " + wrong + " --against " + right + " --from 2");
    assertThat(
            input(
                gavel(
                    "stress", problem, wrong, "--against", right, "--from", "2", "--format=json")))
        .isEqualTo("2\n2 1\n");
    assertThat(gavel("stress", problem, wrong, "--against", right, "--from", "1").out())
        .contains("nothing to shrink");
  }

  private Cli.Result stress(Path problem, String mine, String other, Object... more)
      throws IOException {
    Stream<Object> usual =
        Stream.of("stress", problem, c("mine", mine), "--against", c("other", other), "--seed=1");
    return gavel(Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  void aStoredTestIsRunFirst() throws IOException {
    Cli.Result result =
        stress(
            samples("2\n1 2\n", "3\n5 7 561\n"),
            LIST + "printf(\"%d\\n\", a[n - 1] == 561 ? 0 : a[n - 1]);",
            LAST,
            "--format=json");
    assertThat(input(result)).isEqualTo("3\n5 7 561\n");
    assertThat(result.json().get("failedTest").asText()).isEqualTo("2");
  }

  @Test
  void severalRightAnswersBlameNobodyUntilThereIsAChecker() throws IOException {
    Path problem = samples("3\n4 1 2\n== 1.ans\n4\n");
    String first = LIST + "printf(\"%d\\n\", a[0]);";
    Path anyOfThem =
        c(
            "check",
            "FILE *in = fopen(words[1], \"r\"); int x, y; scanf(\"%d\", &y); fscanf(in, \"%d\", &n); while (fscanf(in, \"%d\", &x) == 1) if (x == y) return 42; return 43;");

    Cli.Result alone = stress(problem, first, LAST);
    assertThat(alone.exitCode()).isEqualTo(2);
    assertThat(alone.err()).contains("No program is blamed", "--checker");
    assertThat(stress(problem, first, LAST, "--checker", anyOfThem, "--count=10").exitCode())
        .isZero();
    assertThat(
            stress(
                    problem,
                    LIST + "printf(\"%d\\n\", n == 2 ? -1 : a[0]);",
                    LAST,
                    "--checker",
                    anyOfThem)
                .out())
        .startsWith("Wrong answer")
        .doesNotContain("only one right answer");
  }

  @Test
  void fewUsableInputsAreNoSuccess() throws IOException {
    Cli.Result result =
        stress(
            samples("3\n4 1 9\n"),
            LAST,
            LAST + "return !(n == 3 && a[0] == 4 && a[2] == 9);",
            "--count=40");
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains("too few to show anything");
  }

  @Test
  void aUselessGuessEndsTheSearchEarly() throws IOException {
    Cli.Result result =
        stress(samples("3\n400 1 900\n"), LAST, LAST + "return a[0] != 400 || a[2] != 900;");

    assertThat(result.exitCode()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains("of 41 random inputs").doesNotContain("searching again");
  }

  @Test
  void theSearchGrowsPastTheSamplesAndTellsHowFar() throws IOException {
    Path problem = samples("3\n4 1 4\n", "5\n7 2 7 1 1\n");
    String wrongFromEleven = LIST + "printf(\"%d\\n\", n > 10 ? 0 : a[n - 1]);";

    assertThat(stress(problem, wrongFromEleven, LAST, "--count=50").out())
        .contains("It is larger than every sample: n is 11");
    assertThat(stress(problem, wrongFromEleven, LAST, "--count=50", "--bound", "n=2..10").out())
        .contains("No failure", "Sizes covered: n 2 to 10");
  }

  @Test
  void anInputBelowEverySampleComesLastAndIsNoCertainFailure() throws IOException {
    Cli.Result result =
        stress(
            samples("3\n4 1 4\n", "5\n7 2 7 1 1\n"),
            LAST + "return n < 2;",
            LAST,
            "--count=20",
            "--format=json");
    assertThat(result.json().get("runs").asInt()).isGreaterThan(20);
    assertThat(result.json().at("/counterexample/certain").asBoolean(true)).isFalse();
    assertThat(result.json().at("/counterexample/notes").toString())
        .contains("smaller than every sample: n is 1");
  }

  @ParameterizedTest
  @CsvSource({"n, needs a name and a range", "m=1..2, no such field", "n=5..2, --bound"})
  void aBadBoundIsRefused(String bound, String cause) throws IOException {
    Cli.Result result = stress(samples("3\n4 1 4\n"), LAST, LAST, "--bound", bound);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(cause);
  }

  @Test
  void aHiddenTestThatFailsIsNotShown() throws IOException {
    Path problem = samples("2\n1 2\n== secret/2.in\n1\n31337\n");
    Cli.Result result = stress(problem, LAST + "return a[0] == 31337;", LAST, "--count=10");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out() + result.err()).contains("hidden test").doesNotContain("31337");
  }

  /** A package whose one sample is the list 8 2 8, and whose answer is the largest value. */
  private Path packageWith(String moreFiles) {
    return Tree.write(
        folder.resolve("p"),
        "== problem.yaml\n== .timelimit\n1\n== data/sample/1.in\n3\n8 2 8\n== data/sample/1.ans\n8\n== submissions/accepted/a.c\n"
            + READ
            + LARGEST
            + "}\n"
            + moreFiles);
  }

  @Test
  void aValidatorThatIsNotRunLeavesInputsInDoubt() throws IOException {
    Path problem =
        packageWith(
            "== input_validators/a.ctd\nEOF\n== input_validators/b.c\nint main() { return 42; }\n");

    Cli.Result result = gavel("stress", problem, c("last", LAST), "--seed=1", "--format=json");

    assertThat(result.json().at("/counterexample/certain").asBoolean(true)).isFalse();
    assertThat(result.json().at("/counterexample/warning").asText()).contains("may be illegal");
    assertThat(gavel("verify", problem).out())
        .contains("Not checked: the inputs against a.ctd")
        .doesNotContain("every stored input is legal");
  }

  @Test
  void aValidatorThatExceedsALimitRejectsAGuessedInput() throws IOException {
    Path problem =
        packageWith(
            "== input_validators/b.c\n" + READ + LIST + "while (a[0] == 3) rand(); return 42; }\n");
    Files.writeString(problem.resolve("problem.yaml"), "limits: {validation_time: 0.1}\n");

    Cli.Result result =
        gavel("stress", problem, c("mine", LARGEST), "--seed=1", "--count=5", "--bound", "a=3..3");

    assertThat(result.exitCode()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains("too few to show anything", "the validator b.c");
  }

  private Path checkerThatAborts(String condition) throws IOException {
    return c(
        "check",
        "int x, y; scanf(\"%d\", &y); freopen(words[1], \"r\", stdin); "
            + LIST
            + "if ("
            + condition
            + ") { fputs(\"cannot cope\", stderr); abort(); } return 42;");
  }

  @Test
  void aGuessedInputThatCrashesTheCheckerIsSkipped() throws IOException {
    Cli.Result result =
        stress(
            samples("3\n4 1 4\n"),
            LAST,
            LAST,
            "--checker",
            checkerThatAborts("a[0] == 2"),
            "--count=10");

    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.out()).contains("Skipped as illegal");
  }

  @Test
  void anOutputThatCrashesTheCheckerIsReportedWithItsInput() throws IOException {
    Cli.Result result =
        stress(
            samples("3\n4 1 4\n"),
            LIST + "printf(\"%d\\n\", a[0] == 4 ? a[n - 1] : -1);",
            LAST,
            "--checker",
            checkerThatAborts("y < 0"));

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err()).contains("cannot cope", "may be illegal", "The input:");
  }

  @Test
  void noTwoSearchesAreAnnouncedAlike() throws IOException {
    Cli.Result result = stress(samples("3\n1 5 9\n", "4\n2 3 7 8\n"), LAST, LAST, "--count=3");

    assertThat(result.err().lines().filter(line -> line.contains("searching again")))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }
}
