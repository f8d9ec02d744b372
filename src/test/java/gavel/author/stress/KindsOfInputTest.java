package gavel.author.stress;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.judge.tools.Validation;
import gavel.problem.shape.Shape;
import gavel.problem.shape.Shapes;
import gavel.problem.shape.guess.Guess;
import gavel.problem.shape.guess.Guesser;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nine ordinary problems, each with two samples, a short shape, and its smallest failing input. */
class KindsOfInputTest {
  @TempDir Path folder;

  static List<Path> kinds() {
    return Folders.list(Path.of("src/test/resources/kinds-of-input"));
  }

  private Shape declared(Path kind) throws IOException {
    Tree.write(folder, Files.readString(kind));
    return Shapes.read(Files.readString(folder.resolve("shape.yaml")));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void everyGuessFitsTheSamplesAndTheNarrowestMakesLegalInputs(Path kind) throws IOException {
    Shape declared = declared(kind);
    List<Data> samples = Folders.list(folder.resolve("samples")).stream().map(Data::of).toList();
    List<Guess> guesses = Guesser.fromTests(samples);
    assertThat(guesses)
        .isNotEmpty()
        .allSatisfy(
            guess ->
                assertThat(samples)
                    .allMatch(
                        candidate -> Validation.violation(candidate, guess.shape()).isEmpty()));
    for (int seed = 0; seed < 50; seed++) {
      String input = guesses.get(0).shape().generateScaled(seed, 1 + 2 * seed);
      assertThat(declared.violation(new StringReader(input)))
          .as(guesses.get(0).text() + input)
          .isEmpty();
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("kinds")
  void aShortShapeLeadsToWithinTwiceTheSmallest(Path kind) throws IOException {
    Shape declared = declared(kind);
    assertThat(Files.readAllLines(folder.resolve("shape.yaml"))).hasSizeLessThanOrEqualTo(6);
    assertThat(
            gavel(
                    "grade",
                    folder.resolve("samples"),
                    folder.resolve("wrong.py"),
                    "--against",
                    folder.resolve("right.py"),
                    "--input",
                    folder.resolve("smallest.txt"),
                    "--format=json")
                .json()
                .get("verdict")
                .asText())
        .isEqualTo("WA");
    assertSmall(declared, folder.resolve("wrong.py"), "--shape", folder.resolve("shape.yaml"));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("kinds")
  void soDoTwoSamples(Path kind) throws IOException {
    JsonNode found =
        assertSmall(
            declared(kind), folder.resolve("samples"), folder.resolve("wrong.py"), "--count=100");
    assertThat(found.get("warning").asText()).contains("may be illegal");
  }

  private JsonNode assertSmall(Shape declared, Object... arguments) throws IOException {
    Tools.require("python3");
    Cli.Result result =
        gavel(
            Stream.of(
                    List.of("stress"),
                    List.of(arguments),
                    List.of("--against", folder.resolve("right.py"), "--seed=1", "--format=json"))
                .flatMap(List::stream)
                .toArray());
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(1);
    String input = result.json().at("/counterexample/input").asText();
    assertThat(declared.violation(new StringReader(input))).as(input).isEmpty();
    assertThat(input)
        .hasSizeLessThanOrEqualTo(2 * Files.readString(folder.resolve("smallest.txt")).length());
    return result.json().get("counterexample");
  }
}
