package gavel.problems;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.judge.GradeOptions;
import gavel.judge.Graders;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.problems.SecondSolvers.Reading;
import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import gavel.source.Source;
import gavel.source.SourceReader;
import gavel.testing.Bench;
import gavel.testing.Cli;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** The bundled references, generators and answers, against the second solvers. */
class ReferencesTest {
  private static Machine machine;
  private static PreparedProblem paper;
  private static PreparedProblem slab;

  @BeforeContainer
  static void prepare() {
    machine = new Machine(Settings.defaults(Cli.defaultEnvironment()));
    paper =
        Graders.prepare(
            Bench.catalog(Path.of(""), machine).find("paper-pieces"), machine, notice -> {});
    slab =
        Graders.prepare(
            Bench.catalog(Path.of(""), machine).find("slab-cutting"), machine, notice -> {});
  }

  @AfterContainer
  static void close() {
    paper.close();
    slab.close();
    machine.close();
  }

  private static long number(Data output) {
    return Long.parseLong(output.text().strip());
  }

  private static long answer(PreparedProblem problem, String input) {
    return number(problem.reference().answer(Data.of(input)));
  }

  @Provide
  Arbitrary<String> sheets() {
    Arbitrary<Integer> side = Arbitraries.of(1, 2, 3, 4);
    Arbitrary<Integer> digit =
        Arbitraries.oneOf(Arbitraries.just(0), Arbitraries.integers().between(0, 9));
    return side.flatMap(
        width ->
            digit
                .list()
                .ofSize(width)
                .reduce("", (row, next) -> row + next)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(rows -> rows.size() + " " + width + "\n" + String.join("\n", rows) + "\n"));
  }

  @Property(seed = "14391", tries = 100)
  void thePaperReferenceAgreesWithTryingEveryMarking(@ForAll("sheets") String sheet) {
    assertThat(answer(paper, sheet)).isEqualTo(SecondSolvers.paperPieces(sheet));
  }

  @Property(seed = "2339", tries = 100)
  void theSlabReferenceAgreesWithCuttingInEveryWay(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int size) {
    String input = slab.inputs().generate(seed, size).text();
    assertThat(answer(slab, input)).isEqualTo(SecondSolvers.slabCutting(input, Reading.STATEMENT));
  }

  @Example
  void everyStoredSheetHasTheSecondSolversAnswer() {
    assertThat(paper.tests())
        .hasSizeGreaterThanOrEqualTo(40)
        .allMatch(test -> number(test.answer()) == SecondSolvers.paperPieces(test.input().text()));
  }

  @net.jqwik.api.Tag("slow")
  @Example
  void allFourReadingsAgreeOnEveryCountedSlab() {
    List<PreparedTest> counted =
        slab.tests().stream().filter(test -> !test.group().extra()).toList();
    assertThat(counted).hasSizeGreaterThanOrEqualTo(30);
    for (PreparedTest test : counted) {
      assertThat(Reading.ALL.stream().map(r -> SecondSolvers.slabCutting(test.input().text(), r)))
          .as(test.name())
          .containsOnly(number(test.answer()));
    }
  }

  @Example
  void atLeastHalfOfTheRandomSlabsCanBeCut() {
    assertThat(slab.inputTests().randomTests(60, 1))
        .filteredOn(test -> number(test.answer()) > 0)
        .hasSizeBetween(30, 55);
  }

  @Example
  void randomSheetsOftenDefeatTheShortcut() {
    Source shortcut =
        SourceReader.readFile(
            Path.of("submissions/paper-pieces/wrong-answer/RowsOrColumns.java"),
            machine.toolchains().languages());
    GradeResult result =
        Bench.grade(
            paper, shortcut, GradeOptions.DEFAULT.withTests(paper.inputTests().randomTests(60, 1)));
    assertThat(result.tests())
        .filteredOn(test -> test.verdict() == Verdict.WA)
        .hasSizeGreaterThan(9);
  }
}
