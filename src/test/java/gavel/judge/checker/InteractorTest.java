package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.GradeOptions;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.ResultJson;
import gavel.testing.ProblemFixture;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fixture is a {@link Tree} whose comment is the verdict, then a part of the message. */
class InteractorTest extends ProblemFixture {
  private static final Path FIXTURES = Path.of("src/test/resources/gavel/checker");
  private static final String PROBLEM =
      """
      == problem.yaml
      name: Double
      limits: {time: 1min, memory: 256MB}
      interactor: interactor.py
      tests: [{input: 21}]
      == interactor.py
      import sys
      secret = int(open(sys.argv[1]).read())
      print(secret, flush=True)
      sys.exit(42 if sys.stdin.readline().strip() == str(2 * secret) else 43)
      """;

  static List<Path> quick() throws IOException {
    return fixtures("exchanges");
  }

  static List<Path> idle() throws IOException {
    return fixtures("idle-exchanges");
  }

  private static List<Path> fixtures(String folder) throws IOException {
    try (Stream<Path> files = Files.list(FIXTURES.resolve(folder))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("quick")
  @Tag("slow")
  void blamesTheSideThatFailedFirst(Path fixture) throws IOException {
    List<String> expected = Files.readAllLines(fixture);
    // A short limit is only for those that are to reach it, which a slow machine does too.
    boolean reachesLimit =
        expected.get(0).equals("TLE") || fixture.getParent().endsWith("idle-exchanges");
    String problem = reachesLimit ? PROBLEM.replace("1min", "1s") : PROBLEM;
    Path folder = Tree.write(folder(problem), Files.readString(fixture));

    GradeResult result =
        grade(
            prepare(load(folder)),
            Files.readString(folder.resolve("solution.py")),
            GradeOptions.Flag.SHOW_ACCEPTED);

    assertThat(ResultJson.of(result))
        .contains("\"verdict\":\"" + expected.get(0) + "\"", expected.get(1));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("idle")
  void blamesTheSideThatKeptTheOtherWaiting(Path fixture) throws IOException {
    blamesTheSideThatFailedFirst(fixture);
  }

  @Test
  void failureShowsTheExchange() {
    Evidence evidence = evidence(grade(prepare(PROBLEM), "print(int(input()) + 1)"));

    assertThat(evidence.titles().output()).isEqualTo("exchange");
    assertThat(evidence.output().text()).isEqualTo("interactor: 21\nprogram:    22\n");
  }

  @Test
  void transcriptKeepsOnlyTheEndOfALongExchange() {
    Transcript transcript = new Transcript();
    byte[] flood = ("1\n".repeat(1000) + "x".repeat(100_000)).getBytes(UTF_8);

    transcript.add("> ", flood, flood.length);

    assertThat(transcript.tail().text()).hasLineCount(16).endsWith("x...\n").hasSizeLessThan(300);
    assertThat(transcript.tail().linesBefore()).isEqualTo(985);
  }
}
