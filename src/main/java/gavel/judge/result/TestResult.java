package gavel.judge.result;

import gavel.problem.Award;
import gavel.problem.Group;
import gavel.problem.Scoring;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One test's outcome.
 *
 * @param counted whether it bears on the submission's verdict
 * @param hint the problem's hint, which is shown for a hidden test too
 */
public record TestResult(
    String name, Group group, boolean counted, Outcome outcome, Optional<String> hint) {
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

  /** The problem's hint and gavel's own, if the submission failed this test. */
  public List<String> hints() {
    return outcome instanceof Outcome.Judged && outcome.failed()
        ? Stream.concat(hint.stream(), evidence().stream().flatMap(shown -> shown.hints().stream()))
            .toList()
        : List.of();
  }

  /** Without its evidence, if it is hidden. */
  public TestResult concealed() {
    return group.hidden() ? new TestResult(name, group, counted, outcome.concealed(), hint) : this;
  }

  /** Empty unless the test ran. */
  public Optional<Usage> usage() {
    return outcome instanceof Outcome.Judged judged
        ? Optional.of(judged.usage())
        : Optional.empty();
  }
}
