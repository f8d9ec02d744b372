package gavel.judge.result;

import gavel.problem.Group;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.util.List;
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
