package gavel.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.author.stress.Counterexample;
import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.Verdict;
import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import gavel.testing.Bench;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestSaverTest {
  private final Machine machine = new Machine(Settings.defaults(Cli.defaultEnvironment()));

  @TempDir Path folder;

  @AfterEach
  void closeMachine() {
    machine.close();
  }

  private Problem load(String typed) {
    return Bench.catalog(folder, machine).find(typed);
  }

  private static Counterexample example(String input) {
    Excerpt none = Excerpt.head(Data.EMPTY);
    Evidence evidence =
        new Evidence(
            "",
            List.of(),
            Evidence.Titles.STREAMS,
            List.of(),
            none,
            none,
            none,
            "",
            Optional.empty(),
            Optional.empty(),
            List.of(),
            Optional.empty());
    return new Counterexample(input, Data.of("1\n"), "", Verdict.WA, evidence);
  }

  @Test
  void shortAndLongTestsLoadAgainUnderNamesOfTheirOwn() throws IOException {
    String descriptor = Projects.sum(folder, "tests:\n- {name: new-1, input: 1 1}").toString();
    String longInput = "1 ".repeat(2000) + "\n";
    TestSaver saver = TestSaver.of(load(descriptor), Optional.empty());
    saver.save("new", example(longInput));
    saver.save("new", example("0 1\n"));

    Problem saved = load(descriptor);
    assertThat(saved.testNames()).containsExactly("new-1", "new-2", "new-3");
    assertThat(saved.groups().get(0).tests())
        .map(test -> ((TestEntry.Stored) test).input().text())
        .containsExactly("1 1\n", longInput, "0 1\n");
    assertThat(folder.resolve("saved/new-2.ans")).hasContent("1");
  }

  @Test
  void aBundledProblemIsRefused() {
    assertThatThrownBy(() -> TestSaver.of(load("14391"), Optional.of("sheets")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("inside gavel's jar");
  }
}
