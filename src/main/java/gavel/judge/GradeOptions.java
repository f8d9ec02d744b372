package gavel.judge;

import gavel.base.Cancellation;
import gavel.judge.kind.PreparedTest;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How to grade.
 *
 * @param tests those to run in place of the problem's own
 * @param jobs how many of this submission's tests run at once
 */
public record GradeOptions(
    Set<Flag> flags,
    Optional<List<PreparedTest>> tests,
    OptionalInt jobs,
    GradeListener listener,
    OutcomeMemo memo,
    Cancellation cancellation) {
  public static final GradeOptions DEFAULT =
      new GradeOptions(
          Set.of(),
          Optional.empty(),
          OptionalInt.empty(),
          GradeListener.SILENT,
          OutcomeMemo.NONE,
          Cancellation.NEVER);

  /** Each is off by default. */
  public enum Flag {
    /** Extra groups count towards the verdict. */
    STRICT,
    /** Tests after the first counted failure are skipped. */
    FAIL_FAST,
    /** In a group that needs all its tests, those after the first failure are skipped. */
    STOP_IN_GROUPS,
    /** Hidden tests keep their evidence. */
    REVEAL,
    /** Accepted tests have evidence too. */
    SHOW_ACCEPTED,
    /** The submission is built and run with sanitizers and assertions. */
    DEBUG,
    /** A visible test that exceeds a limit is run once more, to find the line. */
    LOCATE,
    /** Hidden tests that fail get a {@link gavel.judge.result.Clue}. */
    CLUES
  }

  public GradeOptions {
    flags = Set.copyOf(flags);
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }

  public GradeOptions with(Flag flag) {
    return with(flag, true);
  }

  public GradeOptions with(Flag flag, boolean wanted) {
    Set<Flag> more = new HashSet<>(flags);
    more.add(flag);
    return wanted ? new GradeOptions(more, tests, jobs, listener, memo, cancellation) : this;
  }

  /** For a grade that the submission's author will read. */
  public GradeOptions forTheStudent(boolean givesClues) {
    return with(Flag.LOCATE).with(Flag.CLUES, givesClues);
  }

  public GradeOptions withTests(List<PreparedTest> chosen) {
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException("no tests would make any submission accepted");
    }
    return new GradeOptions(flags, Optional.of(chosen), jobs, listener, memo, cancellation);
  }

  public GradeOptions withJobs(int count) {
    return new GradeOptions(flags, tests, OptionalInt.of(count), listener, memo, cancellation);
  }

  public GradeOptions withListener(GradeListener other) {
    return new GradeOptions(flags, tests, jobs, other, memo, cancellation);
  }

  public GradeOptions withMemo(OutcomeMemo other) {
    return new GradeOptions(flags, tests, jobs, listener, other, cancellation);
  }

  public GradeOptions cancelledBy(Cancellation job) {
    return new GradeOptions(flags, tests, jobs, listener, memo, job);
  }
}
