package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.author.Projects;
import gavel.author.TestFolder;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
  @TempDir Path folder;

  private static Map<String, String> files(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> listed = Files.list(folder)) {
      for (Path file : listed.toList()) {
        files.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return files;
  }

  private static List<String> inputs(Path folder) throws IOException {
    return files(folder).entrySet().stream()
        .filter(file -> file.getKey().endsWith(".in"))
        .map(Map.Entry::getValue)
        .toList();
  }

  @Test
  void aPickedSeedIsPrintedAndGivesTheSameFilesWhateverTheJobs() throws IOException {
    Path problem = Projects.sum(folder, Projects.DIGITS + Projects.ONE_TEST);
    Cli.Result first =
        gavel("generate", problem, "--out", folder.resolve("a"), "-j1", "--format=json");
    String seed = first.json().get("seed").asText();
    gavel("generate", problem, "--out", folder.resolve("b"), "-j2", "--seed", seed);

    assertThat(first.err()).contains("--seed " + seed);
    Map<String, String> files = files(folder.resolve("a"));
    assertThat(files).hasSize(20).isEqualTo(files(folder.resolve("b")));
    int sum =
        Stream.of(files.get("random-007.in").strip().split(" ")).mapToInt(Integer::parseInt).sum();
    assertThat(files.get("random-007.ans")).isEqualTo(sum + "\n");
  }

  @Test
  void inputsRepeatOnlyWhenTheSpaceRunsOut() throws IOException {
    Path problem =
        Projects.sum(folder, "input:\n  - line: {a: 1..5, b: 1..6}\n" + Projects.ONE_TEST);
    Cli.Result result =
        gavel("generate", problem, "--count=32", "--seed=1", "--out", folder.resolve("a"));

    assertThat(inputs(folder.resolve("a"))).hasSize(32);
    assertThat(Set.copyOf(inputs(folder.resolve("a")))).hasSize(30);
    assertThat(result.err()).contains("only 30 different inputs");
  }

  @Test
  void nothingIsReplacedUnlessForced() throws IOException {
    Path problem = Projects.sum(folder, Projects.DIGITS + Projects.ONE_TEST);
    Path out = Files.createDirectory(folder.resolve("out"));
    Files.writeString(out.resolve("random-002.ans"), "mine");

    Cli.Result refused = gavel("generate", problem, "--count=2", "--out", out);
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("random-002.ans", "--force");
    assertThat(files(out)).isEqualTo(Map.of("random-002.ans", "mine"));

    assertThat(gavel("generate", problem, "--count=2", "--out", out, "--force").exitCode())
        .isZero();
    assertThat(files(out)).hasSize(4).doesNotContainValue("mine");
  }

  @Test
  void aCrashingGeneratorIsBlamedAndNothingIsWritten() throws IOException {
    Path problem =
        Projects.generated(folder, "System.out.println(size / (100 - size) + \" 1\");", "");
    Cli.Result result = gavel("generate", problem, "--count=2", "--out", folder.resolve("out"));

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err()).contains("Generator.java", "with seed", "ArithmeticException");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void anInputThatCannotBeWrittenTakesItsAnswerWithIt() throws IOException {
    Data unreadable =
        () -> {
          throw new IOException("gone");
        };
    assertThatThrownBy(() -> new TestFolder(folder).write("t", unreadable, Data.of("3\n")))
        .isInstanceOf(JudgeException.class);
    assertThat(files(folder)).isEmpty();
  }
}
