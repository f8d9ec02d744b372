package gavel.course.download;

import java.time.LocalDateTime;
import java.util.Optional;

/**
 * What one name at the top of a download says.
 *
 * @param id the platform's number for the student, or ""
 * @param ownName what the student called the file; "" for a folder that holds their files
 * @param attempt when it was handed in, by the platform's clock
 * @param serial grows with each file that the platform receives; 0 if the name has none
 * @param byPlatform whether a platform made the name, and not the student
 */
record Claim(
    String name,
    String id,
    boolean late,
    String ownName,
    Optional<LocalDateTime> attempt,
    long serial,
    boolean byPlatform) {
  /** For a name that is only the student's. */
  static Claim plain(String name, String ownName) {
    return new Claim(name, "", false, ownName, Optional.empty(), 0, false);
  }

  Claim renamed(String otherName, String otherOwnName) {
    return new Claim(otherName, id, late, otherOwnName, attempt, serial, byPlatform);
  }
}
