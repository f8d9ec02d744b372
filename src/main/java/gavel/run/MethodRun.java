package gavel.run;

import gavel.base.Limits;
import gavel.run.sandbox.Usage;
import gavel.source.SourceLine;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * The result of one JUnit test. Its text is not escaped for display.
 *
 * @param key identifies the same test in a run against any other program
 * @param method as {@code Class#method}
 * @param ending an exit with 0, unless an exception, an exit or a limit cut the test short
 * @param objection why it did not pass, although nothing cut it short
 * @param testLine where the test itself was when it failed
 */
public record MethodRun(
    String key,
    String method,
    String display,
    Ending ending,
    Optional<Objection> objection,
    Usage usage,
    Optional<SourceLine> testLine,
    String printed) {
  public static final Ending RAN_TO_ITS_END = new Ending.Exited(0);

  /**
   * Why JUnit did not pass a test.
   *
   * @param values the expected and the actual one, if they are known
   * @param cause an exception of the program's that the test did not want
   */
  public record Objection(
      Kind kind, String message, List<String> values, Optional<Ending.Crashed> cause) {}

  /** The kinds of objection. */
  public enum Kind {
    ASSERTION,
    /** The test exceeded a timeout of its own. */
    TIMEOUT,
    /** The test was disabled, failed an assumption, or was never generated. */
    NOT_RUN
  }

  public boolean passed() {
    return ending.equals(RAN_TO_ITS_END) && objection.isEmpty();
  }

  /** A test that did not run has neither passed nor failed. */
  public boolean failed() {
    return !passed() && !is(Kind.NOT_RUN);
  }

  public boolean is(Kind kind) {
    return objection.filter(found -> found.kind() == kind).isPresent();
  }

  /** Says in one line what went wrong. */
  public String describe(Limits limits) {
    return objection
        .map(found -> StringUtils.normalizeSpace(found.message()))
        .orElseGet(() -> "the program " + ending.describe(limits, usage));
  }
}
