package gavel.server.course;

import gavel.course.roster.ClassList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The course as the server offers it now: the last good version of each file.
 *
 * @param assignments by their ids, in order
 * @param faults what is wrong with the files as they are on disk, for staff
 */
public record Course(
    String name, ClassList roster, Map<String, Edition> assignments, List<String> faults) {
  public Optional<Edition> assignment(String id) {
    return Optional.ofNullable(assignments.get(id));
  }
}
