package gavel.author;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that was found out about a problem.
 *
 * @param slowest the nearest to its time limit
 * @param unchecked what could not be checked, and why
 */
public record Verification(
    String problem,
    List<Check> checks,
    Optional<Timing> slowest,
    List<SolutionRow> solutions,
    List<String> unchecked) {
  public Verification {
    checks = List.copyOf(checks);
  }

  public long count(Check.Conclusion status) {
    return checks.stream().filter(check -> check.status() == status).count();
  }

  /** A fault outranks an error here, as it is often the cause: an illegal input, say. */
  public Check.Conclusion conclusion() {
    return Stream.of(Check.Conclusion.FAILED, Check.Conclusion.ERROR)
        .filter(status -> count(status) > 0)
        .findFirst()
        .orElse(Check.Conclusion.OK);
  }
}
