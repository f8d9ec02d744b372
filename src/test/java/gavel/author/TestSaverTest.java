package gavel.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.core.BadInputException;
import gavel.judge.Evidence;
import gavel.judge.Excerpt;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.Verdict;
import gavel.store.Data;
import gavel.store.Key;
import gavel.stress.Counterexample;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.workbench.Settings;
import gavel.workbench.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestSaverTest {
  private final Workbench workbench = new Workbench(Settings.defaults(Cli.defaultEnvironment()));

  @TempDir Path folder;

  @AfterEach
  void closeWorkbench() {
    workbench.close();
  }

  private Problem load(String typed) {
    return Bench.catalog(folder, workbench).find(typed);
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
            Key.of(""));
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
