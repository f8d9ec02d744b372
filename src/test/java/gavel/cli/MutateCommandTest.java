package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.author.Projects;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class MutateCommandTest {
  private static final String WEAK_TESTS =
      """
      groups:
        # Adding nothing tells little.
        - name: main
          points: 100
          tests:
            - {input: 1 0, answer: 1} # keep me
        - {name: more, extra: true, tests: [{input: 2 0, answer: 2}]}
      """;

  @TempDir Path folder;

  @Test
  void savedInputsKillTheSurvivorsThatTheyExpose() throws IOException {
    Path problem = Projects.sum(folder, Projects.DIGITS + WEAK_TESTS);
    String before = Files.readString(problem);
    Cli.Result first = gavel("mutate", problem, "--save", "--group=more", "--format=json");

    assertThat(first.exitCode()).isEqualTo(1);
    assertThat(first.json().get("survivors")).hasSize(1);
    JsonNode survivor = first.json().get("survivors").get(0);
    assertThat(Stream.of("line", "change", "input").map(field -> survivor.get(field).asText()))
        .containsExactly("5", "a + b → a - b", "0 1\n");
    assertThat(Files.readString(problem))
        .isEqualTo(
            before.replace("2}]}", "2}, {name: mutant-1, input: \"0 1\\n\", answer: \"1\\n\"}]}"));

    Cli.Result second = gavel("mutate", problem);
    assertThat(second.exitCode()).isZero();
    assertThat(second.out()).contains("kill 2 of 2 mutants");
  }

  @Test
  void mutantsThatDoNotCompileOrDoNotDifferAreReportedAsJustThat() throws IOException {
    Path problem = Projects.sum(folder, Projects.DIGITS + Projects.ONE_TEST);
    Projects.solution(
        folder.resolve("Reference.java"), "in.close(); System.out.println(\"\" + (a + b));");
    Cli.Result result = gavel("mutate", problem, "--count=10");

    assertThat(result.exitCode()).isZero();
    assertThat(result.out())
        .contains(
            "Reference.java:5  drop in.close();\n    no distinguishing input found in 10 runs",
            "kill 2 of 3 mutants (1 more did not compile)");
  }

  @Test
  void withNoGeneratorSurvivorsAreNotSearched() throws IOException {
    Cli.Result result = gavel("mutate", Projects.sum(folder, WEAK_TESTS));
    assertThat(result.exitCode()).isZero();
    assertThat(result.out()).contains("a + b → a - b", "has no generator");
  }

  @Test
  void aReferenceThatFailsItsTestsProvesNothing() throws IOException {
    Cli.Result result = gavel("mutate", Projects.sum(folder, "tests: [{input: 1 1, answer: 3}]"));
    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err()).contains("the reference Reference.java gets WA");
  }

  @Test
  void savingNeedsAClearGroup() throws IOException {
    Path problem = Projects.sum(folder, WEAK_TESTS);
    assertThat(gavel("mutate", problem, "--save").err()).contains("--group, one of: main, more");
    assertThat(gavel("mutate", problem, "--save", "--group=mian").err())
        .contains("did you mean 'main'");
  }
}
