package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.base.yaml.Node;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.kind.TestKind;
import gavel.judge.kind.TestMaker;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.Verdict;
import gavel.problem.format.descriptor.EntryReader;
import gavel.testing.ProblemFixture;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A kind of test that gavel knows nothing of, written in this file alone. */
class NewKindTest extends ProblemFixture {
  private record Entry(int mostLines, Marking marking) implements TestEntry, Check {
    @Override
    public List<Share> shares() {
      return Share.each(marking, List.of("short"));
    }

    @Override
    public String kindName() {
      return "points for brevity";
    }

    @Override
    public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
      if (mostLines == 0) {
        throw new JudgeException("the counter is broken");
      }
      long lines = program.program().source().units().get(0).text().lines().count();
      return Outcome.Judged.withoutARun(
          lines <= mostLines ? Verdict.AC : Verdict.WA,
          Evidence.of(lines + " lines", List.of(), ""));
    }

    @Override
    public boolean decidesTheVerdict() {
      return false;
    }
  }

  private static final class Brevity implements TestKind, TestMaker {
    @Override
    public EntryReader reader(EntryReader.Descriptor descriptor) {
      return new EntryReader() {
        @Override
        public List<List<String>> forms() {
          return List.of(List.of("most-lines", "points"));
        }

        @Override
        public List<TestEntry> read(Node.Mapping entry, Group group, Predicate<Path> hides) {
          String most =
              entry
                  .get("most-lines")
                  .flatMap(node -> node.asText(descriptor.diagnostics()))
                  .orElseThrow();
          return List.of(
              new Entry(
                  Integer.parseInt(most), EntryReader.marking(entry, descriptor.diagnostics())));
        }
      };
    }

    @Override
    public TestMaker maker(Problem problem, Toolbox tools, Reference reference) {
      return this;
    }

    @Override
    public boolean takes(TestEntry entry) {
      return entry instanceof Entry;
    }

    @Override
    public List<Supplier<PreparedTest>> make(TestEntry entry, Group group) {
      return List.of(
          () ->
              new PreparedTest(
                  "short",
                  group,
                  Data.EMPTY,
                  Data.EMPTY,
                  (Check) entry,
                  Optional.empty(),
                  () -> Key.of("short")));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, AC AC, AC, 100", "1, WA AC, AC, 90", "0, JE AC, JE,"})
  void itCanChangeTheScoreAndLeaveTheVerdictAlone(
      int mostLines, String tests, Verdict verdict, BigDecimal score) {
    Path folder =
        folder(
            HEADER
                + "tests: [{most-lines: "
                + mostLines
                + ", points: 10}, {input: 1 2, answer: 3, points: 90}]\n");
    Grader grader = new Grader(machine, List.of(new Brevity()), notices::add);

    try (PreparedProblem problem = grader.prepare(folder.toString())) {
      GradeResult result = grade(problem, "# adds\n" + SUM, GradeOptions.Flag.FAIL_FAST);

      assertThat(verdicts(result)).isEqualTo(tests);
      assertThat(result.verdict()).isEqualTo(verdict);
      assertThat(result.score()).isEqualTo(Optional.ofNullable(score));
    }
  }
}
