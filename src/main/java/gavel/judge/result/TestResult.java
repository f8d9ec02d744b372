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
 * @param hint the problem's own, which is shown for a hidden test too
 */
public record TestResult(
    String name, Group group, boolean counted, Outcome outcome, Optional<String> hint) {
  public Verdict verdict() {
    return outcome.verdict();
  }

  public Optional<Evidence> evidence() {
    return outcome.evidence();
  }

  /** The problem's own and gavel's, if the submission has failed it. */
  public List<String> hints() {
    return outcome instanceof Outcome.Judged && outcome.failed()
        ? Stream.concat(hint.stream(), evidence().stream().flatMap(shown -> shown.hints().stream()))
            .toList()
        : List.of();
  }

  /** As a student may see it. */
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
