package gavel.judge;

import gavel.problem.Group;
import gavel.problem.Verdict;
import java.util.Optional;

/** One test's outcome. {@code counted} says whether it bears on the submission's verdict. */
public record TestResult(String name, Group group, boolean counted, Outcome outcome) {
  public Verdict verdict() {
    return outcome.verdict();
  }

  public Optional<Evidence> evidence() {
    return outcome.evidence();
  }

  /** As a student may see it. */
  public TestResult concealed() {
    return group.hidden() ? new TestResult(name, group, counted, outcome.concealed()) : this;
  }
}
