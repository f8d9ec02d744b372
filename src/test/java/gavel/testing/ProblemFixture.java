package gavel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Cancellation;
import gavel.judge.GradeListener;
import gavel.judge.GradeOptions;
import gavel.judge.Graders;
import gavel.judge.OutcomeMemo;
import gavel.judge.PreparedProblem;
import gavel.judge.StudentWork;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import gavel.source.Source;
import gavel.source.handin.FileRule;
import gavel.source.handin.Handin;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A machine and a temporary folder, for tests that load and grade small problems. */
public abstract class ProblemFixture {
  protected static final String HEADER =
      "== problem.yaml\nname: Sum\nlimits: {time: 1s, memory: 256MB}\n";
  protected static final String SUM = "print(sum(map(int, input().split())))\n";

  @TempDir protected Path root;
  protected Machine machine;
  protected final List<String> notices = new ArrayList<>();
  private final List<PreparedProblem> opened = new ArrayList<>();
  private int problems;

  @BeforeEach
  protected final void openMachine() {
    Map<String, String> environment = new HashMap<>(Cli.defaultEnvironment());
    environment.put("GAVEL_CACHE", root.resolve("cache").toString());
    machine = new Machine(Settings.defaults(environment));
  }

  @AfterEach
  protected final void closeMachine() {
    opened.forEach(PreparedProblem::close);
    machine.close();
  }

  /** Writes a {@link Tree} into a new folder. */
  protected final Path folder(String tree) {
    return Tree.write(root.resolve("p" + ++problems), tree);
  }

  protected final Problem load(Path path) {
    return Bench.catalog(root, machine).find(path.toString());
  }

  protected final Problem load(String tree) {
    return load(folder(tree));
  }

  protected final PreparedProblem prepare(Problem problem) {
    opened.add(Graders.prepare(problem, machine, notices::add));
    return opened.get(opened.size() - 1);
  }

  protected final PreparedProblem prepare(String tree) {
    return prepare(load(tree));
  }

  protected final Source python(String text) {
    Tools.require("python3");
    return Source.of(
        "solution.py", machine.toolchains().languages().byId("python").orElseThrow(), text);
  }

  protected final GradeResult grade(
      PreparedProblem problem, String python, GradeOptions.Flag... flags) {
    GradeOptions options =
        new GradeOptions(
            Set.of(flags),
            Optional.empty(),
            OptionalInt.of(2),
            GradeListener.SILENT,
            OutcomeMemo.NONE,
            Cancellation.NEVER);
    return Bench.grade(problem, python(python), options);
  }

  /** Such as "AC WA SKIPPED". */
  protected static String verdicts(GradeResult result) {
    return result.tests().stream()
        .map(test -> test.verdict().name())
        .collect(Collectors.joining(" "));
  }

  /** What is said of the test that set the verdict. */
  protected static String message(GradeResult result) {
    Outcome outcome = result.decisiveTest().orElseThrow().outcome();
    return outcome instanceof Outcome.JudgeError error
        ? error.reason()
        : evidence(result).message();
  }

  protected static Evidence evidence(GradeResult result) {
    return ((Outcome.Judged) result.decisiveTest().orElseThrow().outcome())
        .evidence()
        .orElseThrow();
  }

  protected static List<TestEntry.Stored> stored(Problem problem) {
    return problem.groups().stream()
        .flatMap(group -> group.tests().stream())
        .map(TestEntry.Stored.class::cast)
        .toList();
  }

  /** The score when all but these tests pass. */
  protected static String scoreWithout(Problem problem, String... failed) {
    assertThat(problem.testNames()).containsAll(List.of(failed));
    return problem.scoring().score(name -> !List.of(failed).contains(name)).toString();
  }

  /** Grades a {@link Tree} as a student's folder, with hidden tests revealed. */
  protected final SubmissionResult.Graded handIn(PreparedProblem problem, String tree) {
    Path folder = folder(tree);
    Handin.Found found =
        StudentWork.at(folder, List.of(problem.problem()), machine.toolchains().languages())
            .find(problem.problem(), FileRule.ANY_PROGRAM)
            .require(folder);
    GradeResult result =
        Bench.grade(problem, found.source(), GradeOptions.DEFAULT.with(GradeOptions.Flag.REVEAL));
    return new SubmissionResult.Graded(result.maxScore(), Optional.of(found), result);
  }

  /** A line for each test: its name, its verdict and what is said of it. */
  protected static List<String> lines(SubmissionResult.Graded graded) {
    return graded.result().tests().stream()
        .map(
            test ->
                test.name()
                    + " "
                    + test.verdict()
                    + test.outcome().message().map(said -> " " + said).orElse(""))
        .toList();
  }

  protected static String score(SubmissionResult.Graded graded) {
    return graded.result().score().map(BigDecimal::toString).orElse("none");
  }
}
