package gavel.run;

import gavel.base.Limits;
import gavel.guest.TestSelection;
import gavel.run.sandbox.Usage;
import gavel.source.SourceLine;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * The result of one unit test. Its text is not escaped for display.
 *
 * @param key identifies the same test in a run against any other program
 * @param ending an exit with 0, unless an exception, an exit or a limit cut the test short
 * @param objection why it did not pass, although nothing cut it short
 * @param testLine where the test itself was when it failed
 * @param share the part of its points that a test gave itself, if it passed
 */
public record MethodRun(
    String key,
    String display,
    Ending ending,
    Optional<Objection> objection,
    Usage usage,
    Optional<SourceLine> testLine,
    String printed,
    Optional<BigDecimal> share) {
  public static final Ending RAN_TO_ITS_END = new Ending.Exited(0);

  /**
   * Why the framework did not pass a test.
   *
   * @param values the expected and the actual one, if they are known
   * @param cause an exception of the program's that the test did not want
   */
  public record Objection(
      Kind kind,
      String message,
      List<String> values,
      Optional<Ending.Crashed> cause,
      Optional<Build.Failed> compileFailure) {
    public static Objection of(Kind kind, String message) {
      return new Objection(kind, message, List.of(), Optional.empty(), Optional.empty());
    }

    public static Objection uncompiled(Build.Failed failure) {
      return new Objection(
          Kind.UNCOMPILED, failure.summary(), List.of(), Optional.empty(), Optional.of(failure));
    }
  }

  /** The kinds of objection. */
  public enum Kind {
    ASSERTION,
    /** The test exceeded a timeout of its own. */
    TIMEOUT,
    /** As {@link #TIMEOUT}, while it spent much of that time waiting for a core. */
    STARVED,
    /** The test needs something that the program lacks, or that does not compile. */
    UNCOMPILED,
    /** The test was disabled, failed an assumption, or was never generated. */
    NOT_RUN
  }

  /** For a test that did not start. */
  public static MethodRun objected(String key, Objection why) {
    return new MethodRun(
        key,
        "",
        RAN_TO_ITS_END,
        Optional.of(why),
        Usage.NONE,
        Optional.empty(),
        "",
        Optional.empty());
  }

  public MethodRun withKey(String other) {
    return new MethodRun(other, display, ending, objection, usage, testLine, printed, share);
  }

  /** As {@code Class#method}. */
  public String method() {
    return TestSelection.methodOf(key);
  }

  public boolean passed() {
    return ending.equals(RAN_TO_ITS_END) && objection.isEmpty();
  }

  /** A test that did not run has neither passed nor failed. */
  public boolean failed() {
    return !passed() && !is(Kind.NOT_RUN);
  }

  /** Whether it exceeded one of gavel's limits, or a timeout of its own. */
  public boolean exceededALimit() {
    return ending instanceof Ending.Exceeded || is(Kind.TIMEOUT) || is(Kind.STARVED);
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
