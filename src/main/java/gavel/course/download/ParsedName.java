package gavel.course.download;

import java.time.LocalDateTime;
import java.util.Optional;

/**
 * What the name of a file or folder at the top of a download says about its sender.
 *
 * @param id the platform's number for the student, or ""
 * @param ownName what the student called the file; "" for a folder that holds their files
 * @param attempt when it was handed in, by the platform's clock
 * @param serial grows with each file that the platform receives; 0 if the name has none
 * @param byPlatform whether a platform made the name, and not the student
 */
record ParsedName(
    String name,
    String id,
    boolean late,
    String ownName,
    Optional<LocalDateTime> attempt,
    long serial,
    boolean byPlatform,
    Optional<MeantFor> meantFor) {
  /** For a name that holds nothing but the student's name. */
  static ParsedName plain(String name, String ownName) {
    return new ParsedName(name, "", false, ownName, Optional.empty(), 0, false, Optional.empty());
  }

  ParsedName renamed(String otherName, String otherOwnName) {
    return new ParsedName(otherName, id, late, otherOwnName, attempt, serial, byPlatform, meantFor);
  }

  /** The student's name, or their id if the download is anonymous. */
  String owner() {
    return name.isBlank() ? id : name;
  }
}
