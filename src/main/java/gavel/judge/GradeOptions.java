package gavel.judge;

import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;

/** How to grade. {@code jobs} is how many of this submission's tests run at once. */
public record GradeOptions(
    Set<Flag> flags, OptionalInt jobs, GradeListener listener, OutcomeMemo memo) {
  public static final GradeOptions DEFAULT =
      new GradeOptions(Set.of(), OptionalInt.empty(), GradeListener.SILENT, OutcomeMemo.NONE);

  /** Each is off by default. */
  public enum Flag {
    /** Extra groups count towards the verdict. */
    STRICT,
    /** Tests after the first counted failure are skipped. */
    FAIL_FAST,
    /** Hidden tests keep their evidence. */
    REVEAL,
    /** Accepted tests have evidence too. */
    SHOW_ACCEPTED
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
    return wanted ? new GradeOptions(more, jobs, listener, memo) : this;
  }

  public GradeOptions withJobs(int count) {
    return new GradeOptions(flags, OptionalInt.of(count), listener, memo);
  }

  public GradeOptions withListener(GradeListener other) {
    return new GradeOptions(flags, jobs, other, memo);
  }

  public GradeOptions withMemo(OutcomeMemo other) {
    return new GradeOptions(flags, jobs, listener, other);
  }
}
