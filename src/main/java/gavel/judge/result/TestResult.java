package gavel.judge.result;

import gavel.problem.Award;
import gavel.problem.Group;
import gavel.problem.Scoring;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One test's outcome.
 *
 * @param counted whether it bears on the submission's verdict
 * @param hint the problem's hint, which is shown for a hidden test too
 * @param clue what is shown in place of a hidden test's evidence
 */
public record TestResult(
    String name, Group group, boolean counted, Outcome outcome, Optional<String> hint, Clue clue) {
  public TestResult {
    // Results that an earlier release stored have none.
    clue = Objects.requireNonNullElse(clue, Clue.NONE);
  }

  public TestResult(
      String name, Group group, boolean counted, Outcome outcome, Optional<String> hint) {
    this(name, group, counted, outcome, hint, Clue.NONE);
  }

  /** A test that is not among them counts as skipped. */
  public static Scoring.Results forScoring(List<TestResult> tests, Scoring.Graders graders) {
    Map<String, Verdict> verdicts = new HashMap<>();
    Map<String, Award> awards = new HashMap<>();
    for (TestResult test : tests) {
      verdicts.put(test.name, test.verdict());
      test.outcome.award().ifPresent(award -> awards.put(test.name, award));
    }
    return new Scoring.Results(
        name -> verdicts.getOrDefault(name, Verdict.SKIPPED), awards, graders);
  }

  public Verdict verdict() {
    return outcome.verdict();
  }

  public Optional<Evidence> evidence() {
    return outcome.evidence();
  }

  /** Whether it bears on the score, and not on the verdict. */
  public boolean onlyScores() {
    return !counted && !group.extra();
  }

  public List<Evidence.Remark> remarks() {
    return evidence().map(Evidence::remarks).orElse(List.of());
  }

  /** What stands in for its evidence, if that is concealed. */
  public Optional<Clue.SmallInput> smallInput() {
    return clue.smallInput().filter(any -> evidence().isEmpty());
  }

  /** The submission's line to look at, from this test or from its small input. */
  public Optional<Evidence.Remark> fault() {
    return evidence()
        .or(() -> smallInput().map(Clue.SmallInput::evidence))
        .flatMap(Evidence::fault);
  }

  /**
   * The problem's hint and gavel's own, if the submission failed this test. The problem's is about
   * the answer, so it would mislead after too much memory or output.
   */
  public List<String> hints() {
    if (!(outcome instanceof Outcome.Judged) || !outcome.failed()) {
      return List.of();
    }
    List<String> own = evidence().map(Evidence::hints).orElseGet(this::hintsWhileHidden);
    return Stream.concat(
            hint.filter(any -> !Advice.isOutOfRoom(verdict())).stream(),
            Advice.on(verdict(), own).stream())
        .toList();
  }

  private List<String> hintsWhileHidden() {
    return verdict() == Verdict.TLE
        ? List.of(Advice.ON_TIME)
        : clue.crash().flatMap(Advice::onCrash).stream().toList();
  }

  public TestResult withClue(Clue other) {
    return new TestResult(name, group, counted, outcome, hint, other);
  }

  /** Without its evidence, if it is hidden. */
  public TestResult concealed() {
    return group.hidden()
        ? new TestResult(name, group, counted, outcome.concealed(), hint, clue)
        : this;
  }

  /** Empty unless the test ran. */
  public Optional<Usage> usage() {
    return outcome instanceof Outcome.Judged judged
        ? Optional.of(judged.usage())
        : Optional.empty();
  }
}
