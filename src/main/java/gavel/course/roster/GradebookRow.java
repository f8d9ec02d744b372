package gavel.course.roster;

import java.util.Optional;

/**
 * A row of the gradebook, without its test results.
 *
 * @param isOwnWork whether the sources are copied under this student's name. A group's are copied
 *     only once
 * @param moodleTeam the team that gets the feedback on the work, in a Moodle team assignment
 */
public record GradebookRow(
    Student student,
    boolean isOwnWork,
    Optional<ImportSheet.Team> moodleTeam,
    Circumstances circumstances) {
  public GradebookRow withDoubt(String doubt) {
    return new GradebookRow(student, isOwnWork, moodleTeam, circumstances.withDoubt(doubt));
  }
}
