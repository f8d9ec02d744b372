package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.base.Durations;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.statement.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds out whether a problem is sound. */
public final class Verifier {
  private static final double CLOSE_TO_LIMIT = 0.5;

  private final PreparedProblem problem;
  private final InputChecks inputs;
  private final BoundChecks bounds;
  private final SolutionChecks solutions;
  private final List<Check> checks = new ArrayList<>();

  /** Unless told to {@code reveal}, it says nothing of what hidden tests hold. */
  public Verifier(PreparedProblem problem, boolean reveal, ProgressListener progress) {
    this.problem = problem;
    inputs = new InputChecks(problem, problem.cores().jobs(Limits.TOOL), reveal, progress);
    bounds = new BoundChecks(problem, reveal);
    solutions = new SolutionChecks(problem, reveal, progress);
  }

  public Verification verify() {
    step("inputs", inputs::legality);
    step("generator", inputs::generation);
    step("reference", solutions::onDiscovery);
    if (checks.stream().noneMatch(check -> check.subject().equals("reference"))
        && step("tests", inputs::repeats)) {
      step("bounds", bounds::reached);
      step("reference", solutions::reference);
      step("faulty versions", solutions::faultyVersions);
      step("examples", solutions::examples);
    }
    new Statement(problem.problem())
        .warning()
        .ifPresent(text -> checks.add(Check.warning("statement", text)));
    Optional<Timing> slowest = solutions.slowest();
    slowest.map(Verifier::judgeTime).ifPresent(checks::add);
    return new Verification(problem.problem().id(), checks, slowest, solutions.rows(), unchecked());
  }

  private List<String> unchecked() {
    Problem declared = problem.problem();
    long skipped =
        declared.examples().stream()
            .filter(example -> problem.examples().whySkipped(example).isPresent())
            .count();
    List<String> gaps = new ArrayList<>();
    List<String> skippedValidators = problem.validation().skipped();
    if (!skippedValidators.isEmpty()) {
      gaps.add(
          "the inputs against "
              + String.join(", ", skippedValidators)
              + ", which gavel cannot run");
    } else if (!problem.validation().isPossible()
        && !declared.entries(TestEntry.OfInputs.class).isEmpty()) {
      gaps.add("the inputs, as there is no shape and no validator");
    }
    if (declared.reference().isEmpty()
        && declared.examples().stream()
            .noneMatch(
                example ->
                    example.expected().isAccepted()
                        && problem.examples().whySkipped(example).isEmpty())) {
      gaps.add("the answers and the time limit, as there is no solution to run");
    }
    if (declared.examples().stream().allMatch(example -> example.expected().isAccepted())
        && declared.entries(TestEntry.class).stream().noneMatch(TestEntry::marksOwnTests)) {
      gaps.add("whether the tests catch mistakes, as there is no wrong example");
    }
    if (skipped > 0) {
      gaps.add(skipped + " of the examples, which cannot run here");
    }
    return gaps;
  }

  /** Returns whether the step could be completed. */
  private boolean step(String subject, Supplier<List<Check>> work) {
    try {
      checks.addAll(work.get());
      return true;
    } catch (JudgeException e) {
      checks.add(Check.error(subject, e.reason()));
      return false;
    }
  }

  private static Check judgeTime(Timing slowest) {
    return new Check(
        slowest.shareOfLimit() > CLOSE_TO_LIMIT ? Conclusion.WARNING : Conclusion.OK,
        "time",
        "%s takes %s on %s, %s%% of the limit of %s"
            .formatted(
                slowest.solution(),
                Durations.format(slowest.cpuTime()),
                slowest.test(),
                Math.round(100 * slowest.shareOfLimit()),
                Durations.format(slowest.limit())));
  }
}
