package gavel.problems;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the bundled problems' tests and generators catch. */
@Tag("slow")
class BundledProblemsTest {
  private static String counterexample(String problem, String file) {
    Cli.Result result =
        gavel(
            "stress",
            problem,
            Path.of("submissions", problem, file),
            "--count=500",
            "--seed=1",
            "--format=json");
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(1);
    return result.json().get("counterexample").get("input").asText();
  }

  @Test
  void theShortcutIsCaughtOnASmallSheetOfZeros() {
    String sheet = counterexample("paper-pieces", "wrong-answer/RowsOrColumns.java");
    String cells = sheet.lines().skip(1).collect(Collectors.joining());
    assertThat(cells).hasSizeLessThanOrEqualTo(12);
    assertThat(cells.replace("0", "")).hasSizeLessThanOrEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "accepted/Lenient.java, 3",
    "wrong-answer/AddsSides.java, 3",
    "wrong-answer/HorizontalFirst.java, 3",
    "wrong-answer/VerticalFirst.java, 3",
    "wrong-answer/KeepsImpurity.java, 2",
    "wrong-answer/ZeroForNone.java, 2",
    "wrong-answer/NoAlternation.java, 5"
  })
  void eachSlabMistakeIsShrunkToTheSmallestSlabThatShowsIt(String file, int side) {
    assertThat(counterexample("slab-cutting", file)).startsWith(side + "\n");
  }

  /** The first line of each test that the file fails: the size of the sheet or slab. */
  private static Set<String> failedSizes(String problem, String file) throws IOException {
    Set<String> sizes = new HashSet<>();
    Path submission = Path.of("submissions", problem, "wrong-answer", file + ".java");
    for (JsonNode test : gavel("grade", problem, submission, "--format=json").json().get("tests")) {
      Path input = Path.of("testdata", problem, test.get("name").asText() + ".in");
      boolean counted = !test.get("group").asText().equals("extra");
      if (counted && test.get("verdict").asText().equals("WA") && Files.exists(input)) {
        sizes.add(Files.readAllLines(input).get(0).replace(" ", "x"));
      }
    }
    return sizes;
  }

  @ParameterizedTest
  @CsvSource({
    "RowsOrColumns, 3x3 3x4 4x3 4x4",
    "WrongStride, 3x2 3x4 4x2 4x3",
    "DropsRowEnd, 1x2 1x3 1x4 2x2 2x3 2x4 3x2 3x3 3x4 4x2 4x3 4x4",
    "DropsColumnEnd, 2x1 2x2 2x3 2x4 3x1 3x2 3x3 3x4 4x1 4x2 4x3 4x4",
    "ShiftPrecedence, 1x2 1x3 1x4 2x2 2x3 2x4 3x2 3x3 3x4 4x2 4x3 4x4",
    "OneMaskShort, 1x2 1x3 1x4 2x2 2x3 2x4 3x3 3x4 4x4"
  })
  void eachPaperMistakeFailsAtEverySizeThatCanShowIt(String file, String sizes) throws IOException {
    assertThat(failedSizes("paper-pieces", file)).containsExactlyInAnyOrder(sizes.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "AddsSides, 3",
    "HorizontalFirst, 3",
    "VerticalFirst, 3",
    "KeepsImpurity, 2",
    "ZeroForNone, 2",
    "NoAlternation, 5"
  })
  void eachSlabMistakeFailsAtEverySizeThatCanShowIt(String file, int smallest) throws IOException {
    assertThat(failedSizes("slab-cutting", file))
        .containsAll(IntStream.rangeClosed(smallest, 20).mapToObj(Integer::toString).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper-pieces", "slab-cutting"})
  void theProblemIsSound(String problem) {
    Cli.Result result = gavel("verify", problem);
    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.out()).doesNotContain("repeats");
  }

  @Test
  void theSlabReferenceWithoutItsMemoFailsTheExtraTestsEvenWithTenTimesTheTime(@TempDir Path folder)
      throws IOException {
    String forgetful =
        Files.readString(Path.of("problems/slab-cutting/Reference.java"))
            .replace("known.put(key, ways);", "");
    Path file = Files.writeString(folder.resolve("Forgetful.java"), forgetful);

    assertThat(gavel("grade", "slab-cutting", file, "--test=extra-12", "--time-limit=20s").out())
        .contains("(TLE)");
  }
}
