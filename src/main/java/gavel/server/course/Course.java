package gavel.server.course;

import gavel.course.assignment.Contest;
import gavel.course.assignment.Task;
import gavel.course.roster.ClassList;
import gavel.server.store.Explanations;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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

  /**
   * The problems whose failed programs may be explained at this time. While any contest is on there
   * are none, and a contest's own wait for its end.
   */
  public Set<Explanations.Subject> toExplain(Instant now) {
    Set<Explanations.Subject> subjects = new HashSet<>();
    for (Edition edition : assignments.values()) {
      Optional<Contest> contest = edition.assignment().contest();
      if (contest.filter(round -> round.isOn(now)).isPresent()) {
        return Set.of();
      }
      if (edition.assignment().explains()
          && contest.filter(round -> now.isBefore(round.end())).isEmpty()) {
        for (Task task : edition.assignment().tasks()) {
          subjects.add(new Explanations.Subject(edition.id(), task.id(), edition.version(task)));
        }
      }
    }
    return subjects;
  }
}
