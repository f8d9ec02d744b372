package gavel.problem.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tree;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest extends ProblemFixture {
  private static final String BODY =
      "limits: {time: 1s, memory: 64MB}\ntests: [{input: 1, answer: 1}]\n";

  private Catalog catalog(String tree) {
    return Bench.catalog(Tree.write(root, tree), machine);
  }

  @Test
  void bundledProblemIsFoundByAliasAndCannotBeEdited() {
    Problem problem = catalog("").find("14391");

    assertThat(problem.id()).isEqualTo("paper-pieces");
    assertThat(problem.origin().editableDescriptor()).isEmpty();
    assertThat(problem.examples()).extracting(Example::name).contains("accepted/Bitmask.java");
  }

  @Test
  void ownProblemComesBeforeABundledOne() {
    assertThat(
            catalog("== problems/mine.yaml\nname: Mine\naliases: [14391]\n" + BODY)
                .find("14391")
                .id())
        .isEqualTo("mine");
  }

  @Test
  void folderOfSolutionsDoesNotHideTheProblemOfItsName() {
    assertThat(catalog("== paper-pieces/Main.java\n").find("paper-pieces").origin().bundled())
        .isTrue();
  }

  @Test
  void brokenProblemLeavesTheOthersUsable() {
    Catalog catalog =
        catalog(
            "== problems/bad/problem.yaml\nname: [\n== problems/good/problem.yaml\nname: Good\naliases: g\n"
                + BODY);

    assertThat(catalog.find("G").id()).isEqualTo("good");
    assertThat(catalog.list().problems())
        .extracting(Problem::id)
        .containsExactly("good", "paper-pieces", "slab-cutting");
    assertThat(catalog.list().faults()).singleElement().asString().contains("bad/problem.yaml:");
  }

  @Test
  void mistypedNameSuggestsTheNearest() {
    assertThatThrownBy(() -> catalog("").find("paper-peices"))
        .hasMessage("unknown problem 'paper-peices'; did you mean 'paper-pieces'?");
  }

  @Test
  void sharedAliasIsNotGuessedBetween() {
    Catalog catalog =
        catalog(
            "== problems/a.yaml\nname: A\naliases: [x]\n"
                + BODY
                + "== problems/b.yaml\nname: B\naliases: [x]\n"
                + BODY);

    assertThatThrownBy(() -> catalog.find("x")).hasMessageContainingAll("a.yaml or ", "b.yaml");
  }

  @Test
  void folderAsOnlineJudgeToolsSavesItIsAProblem() {
    Problem problem =
        load(
            "== main.cpp\n== test/sample-10.in\n== test/sample-10.out\n== test/sample-2.in\n== test/sample-2.out\n");

    assertThat(problem.testNames()).containsExactly("sample-2", "sample-10");
    assertThat(problem.limits().usual())
        .isEqualTo(
            new Limits(Duration.ofSeconds(2), ByteSize.megabytes(256), ByteSize.megabytes(8)));
  }

  @ParameterizedTest
  @CsvSource({
    "init.yml, DMOJ problem, unpack its tests",
    "task.yaml, CMS task, problem.yaml",
    "info.toml, Library Checker, generate.py",
    "generators/generators.yaml, BAPCtools, bt generate"
  })
  void anotherToolsProblemIsRefusedByName(
      String file, String name, String advice, @TempDir Path folder) {
    Cli.Result result =
        Cli.gavel(
            "verify",
            Tree.write(
                folder,
                "== "
                    + file
                    + "\n== 1.in\n== 1.out\n"
                    + (file.contains("/") ? "== problem.yaml\nname: X\n" : "")));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(name, advice);
  }
}
