package gavel.course.download;

import java.time.Instant;

/** When an attempt was handed in, and how that is known. */
public record HandinTime(Instant at, Source source) {
  /** Where a time comes from. */
  public enum Source {
    PLATFORM,
    /** A commit's date, which the student can set. */
    COMMIT,
    /**
     * The first commit of a shallow clone. It seems to add every file, so the work may be older.
     */
    SHALLOW_COMMIT
  }
}
