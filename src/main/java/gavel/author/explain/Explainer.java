package gavel.author.explain;

import gavel.author.Grades;
import gavel.author.explain.Explanation.Outcome;
import gavel.author.explain.GrowthMeter.Reading;
import gavel.author.explain.change.Fix;
import gavel.author.explain.change.Peers;
import gavel.author.explain.change.Proposals;
import gavel.author.explain.change.Wording;
import gavel.author.explain.code.Code;
import gavel.author.explain.screen.Budget;
import gavel.author.explain.screen.Screen;
import gavel.author.stress.InputSource;
import gavel.author.stress.Stress;
import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.tools.Inputs;
import gavel.problem.Group;
import gavel.problem.Verdict;
import gavel.run.Program;
import gavel.source.Source;
import gavel.source.outline.Syntax;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Explains the wrong programs of one problem. Keep one for a whole class, since it reads the peers
 * and makes the random tests once. Safe to call from several threads. It changes no mark.
 */
public final class Explainer {
  public static final Duration USUAL_TIME = Duration.ofSeconds(60);

  private static final int LONGEST_FILE = 40_000;
  private static final int RANDOM_TESTS = 30;
  private static final int INPUTS_SEARCHED = 200;
  private static final int MOST_MISMATCHES = 10;

  /** Fixed, so that an answer can be repeated, and unlike any that a descriptor would name. */
  private static final long SEED = 0x6578706c61696eL;

  /** How many fixes get a real grade when they cannot be screened. */
  private static final int MOST_UNSCREENED = 40;

  /** Fewer, where each wrong fix takes the whole time limit. */
  private static final int MOST_UNSCREENED_IF_SLOW = 4;

  private final PreparedProblem problem;
  private final List<Source> accepted;
  private final Duration timeLimit;
  private final Map<String, Peers> peers = new ConcurrentHashMap<>();
  private final Lazy<List<PreparedTest>> randomTests = new Lazy<>(this::makeRandomTests);

  /**
   * @param accepted programs to borrow from, besides the problem's own solutions. Their order
   *     decides ties. Parts of them are run, so programs should be contained
   * @param timeLimit for each search, after the program's own grade
   */
  public Explainer(PreparedProblem problem, List<Source> accepted, Duration timeLimit) {
    this.problem = problem;
    this.accepted = List.copyOf(accepted);
    this.timeLimit = timeLimit;
  }

  /**
   * Grades a submission's program, and looks for its mistake. The result is for staff, until it is
   * {@link Explanation#concealed}.
   *
   * @throws JudgeException if gavel, the machine or the problem is at fault
   */
  public Explanation explain(Source program, Cancellation cancellation) {
    try {
      return gradeAndExplain(program, cancellation);
    } catch (JudgeException e) {
      // Later lines may quote a reference that does not compile.
      throw new JudgeException(JudgeException.summaryOf(e.reason()));
    }
  }

  private Explanation gradeAndExplain(Source program, Cancellation cancellation) {
    GradeOptions options =
        GradeOptions.DEFAULT.with(GradeOptions.Flag.REVEAL).cancelledBy(cancellation);
    List<PreparedTest> tests =
        Grades.onCodeAlone(
                problem, options, test -> test.check().decidesTheVerdict() && !test.group().extra())
            .flatMap(GradeOptions::tests)
            .orElseGet(problem::tests);
    GradeResult grade =
        problem.grade(problem.problem().asSubmission(program), options.withTests(tests));
    requireJudged(grade);
    if (grade.verdict() == Verdict.AC || grade.verdict() == Verdict.CE) {
      return withoutAPlace(grade, Outcome.NOT_NEEDED, Reading.NONE);
    }
    return new Case(program, tests, grade, new Budget(timeLimit, problem.cores(), cancellation))
        .explain();
  }

  private static Explanation withoutAPlace(GradeResult grade, Outcome outcome, Reading reading) {
    return new Explanation(
        grade.verdict(),
        outcome,
        List.of(),
        0,
        Optional.empty(),
        reading.growth(),
        reading.whyNot());
  }

  static void requireJudged(GradeResult result) {
    if (result.verdict() == Verdict.JE) {
      throw new JudgeException(Grades.explain(result.concealed()));
    }
  }

  private List<PreparedTest> makeRandomTests() {
    boolean canBeAnswered = problem.reference().exists() || problem.problem().isInteractive();
    return problem.inputs().canGenerate() && canBeAnswered
        ? problem.inputTests().randomTests(RANDOM_TESTS, SEED)
        : List.of();
  }

  private Peers peersIn(String family) {
    Stream<Source> examples =
        problem.problem().examples().stream()
            .filter(example -> example.expected().isAccepted())
            .filter(example -> problem.examples().whySkipped(example).isEmpty())
            .map(example -> problem.examples().input(example).source());
    Stream<Source> reference =
        problem.reference().exists() ? Stream.of(problem.reference().source()) : Stream.empty();
    return new Peers(
        Stream.of(reference, examples, accepted.stream())
            .flatMap(sources -> sources)
            .filter(source -> source.language().family().equals(family))
            .flatMap(source -> filesOf(source).stream())
            .toList());
  }

  /** The files that can be changed. */
  private static List<Code> filesOf(Source source) {
    Syntax syntax = Syntax.ofLanguage(source.language().family());
    return source.units().stream()
        .filter(unit -> Set.of(Syntax.JAVA, Syntax.C, Syntax.PYTHON).contains(syntax))
        .filter(unit -> unit.text().length() <= LONGEST_FILE)
        .map(unit -> new Code(unit.name(), unit.text(), syntax))
        .toList();
  }

  /** One program that has failed. */
  private final class Case {
    private final Source program;
    private final List<PreparedTest> tests;
    private final GradeResult grade;
    private final Budget budget;

    Case(Source program, List<PreparedTest> tests, GradeResult grade, Budget budget) {
      this.program = program;
      this.tests = tests;
      this.grade = grade;
      this.budget = budget;
    }

    Explanation explain() {
      Reading growth = growth();
      List<Code> files = filesOf(program);
      if (files.isEmpty() || files.size() < program.units().size()) {
        return withoutAPlace(grade, Outcome.UNSUPPORTED, growth);
      }
      Optional<Fix> fix = search(files);
      if (fix.isEmpty()) {
        Outcome outcome = budget.isSpent() ? Outcome.OUT_OF_TIME : Outcome.NOT_FOUND;
        return withoutAPlace(grade, outcome, growth);
      }
      return new Explanation(
          grade.verdict(),
          Outcome.PROVED,
          Places.of(fix.get()),
          randomTests.get().size(),
          Optional.of(Diff.of(fix.get(), program)),
          growth.growth(),
          Optional.empty());
    }

    private Optional<Fix> search(List<Code> files) {
      Set<String> failed = Proof.named(grade, result -> result.outcome().failed());
      Peers others = peers.computeIfAbsent(program.language().family(), Explainer.this::peersIn);
      List<Wording.Mismatch> mismatches =
          grade.tests().stream()
              .filter(result -> result.verdict() == Verdict.WA)
              .flatMap(result -> result.evidence().stream())
              .map(shown -> new Wording.Mismatch(shown.expected().text(), shown.output().text()))
              .distinct()
              .limit(MOST_MISMATCHES)
              .toList();
      List<PreparedTest> all = Stream.concat(tests.stream(), randomTests.get().stream()).toList();
      return new FixSearch(
              new Screen(problem, program, files, toScreenWith(failed), budget),
              new Proof(problem, program, all, grade, budget.cancellation()),
              others,
              budget)
          .among(
              Proposals.of(program.language(), files, others, mismatches),
              grade.verdict() == Verdict.TLE ? MOST_UNSCREENED_IF_SLOW : MOST_UNSCREENED);
    }

    private List<Screen.Known> toScreenWith(Set<String> failed) {
      List<Screen.Known> known = new ArrayList<>();
      tests.forEach(
          test -> known.add(new Screen.Known(test, Optional.of(failed.contains(test.name())))));
      randomTests.get().forEach(test -> known.add(new Screen.Known(test, Optional.empty())));
      if (grade.verdict() != Verdict.TLE
          && !randomTests.get().isEmpty()
          && !problem.problem().isInteractive()
          && tests.stream()
              .noneMatch(test -> failed.contains(test.name()) && Screen.canUse(test))) {
        smallFailure().ifPresent(test -> known.add(new Screen.Known(test, Optional.of(true))));
      }
      return known;
    }

    /** For a program that fails only tests that are too large to screen with. */
    private Optional<PreparedTest> smallFailure() {
      Stress.Plan plan =
          new Stress.Plan(
              SEED,
              INPUTS_SEARCHED,
              Optional.of(timeLimit.dividedBy(6)),
              Inputs.LARGEST_SIZE,
              false,
              1);
      try (Program built = build()) {
        return new Stress(problem, List.of(InputSource.of(problem)), plan, Stress.Listener.SILENT)
            .search(built)
            .failure()
            .map(
                found ->
                    problem
                        .inputTests()
                        .test(
                            "shrunk",
                            Group.RANDOM,
                            Data.of(found.example().input()),
                            found.example().expected()));
      }
    }

    private Reading growth() {
      Set<String> slow = Proof.named(grade, result -> result.verdict() == Verdict.TLE);
      List<PreparedTest> plain =
          tests.stream().filter(test -> test.check().hasOnlyAnInput()).toList();
      List<PreparedTest> tooSlow =
          plain.stream().filter(test -> slow.contains(test.name())).toList();
      if (tooSlow.isEmpty() || problem.problem().isInteractive()) {
        return slow.isEmpty()
            ? Reading.NONE
            : Reading.none("it measures that only on tests with a plain input and output");
      }
      try (Program built = build()) {
        return new GrowthMeter(problem, built, budget).measure(tooSlow, plain);
      }
    }

    private Program build() {
      return budget.build(problem, problem.problem().asSubmission(program));
    }
  }
}
