package gavel.author;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The result of verifying a problem.
 *
 * @param slowest the accepted run that came nearest to its time limit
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

  /**
   * A failed check takes precedence over an error, which it often causes: an illegal input may
   * crash the reference.
   */
  public Check.Conclusion conclusion() {
    return Stream.of(Check.Conclusion.FAILED, Check.Conclusion.ERROR)
        .filter(status -> count(status) > 0)
        .findFirst()
        .orElse(Check.Conclusion.OK);
  }
}
