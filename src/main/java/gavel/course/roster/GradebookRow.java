package gavel.course.roster;

import gavel.course.download.Upload;
import java.util.Optional;

/**
 * A row of the gradebook, without its results.
 *
 * @param work the student's own, or their group's
 * @param isOwnWork whether the work is filed under this student; each piece of work is under just
 *     one
 * @param moodleTeam the team that gets the feedback on that work, in a Moodle team assignment
 */
public record GradebookRow(
    Student student,
    Optional<Upload> work,
    boolean isOwnWork,
    Optional<ImportSheet.Team> moodleTeam,
    Standing standing) {
  public GradebookRow withDoubt(String doubt) {
    return new GradebookRow(student, work, isOwnWork, moodleTeam, standing.withDoubt(doubt));
  }
}
