package gavel.course.roster;

import gavel.course.download.Upload;
import java.util.Optional;

/**
 * A row of the gradebook, before it is graded.
 *
 * @param work the student's own, or their group's
 * @param isOwnWork whether the work is filed under this student; each piece of work is under just
 *     one
 */
public record Seat(Student student, Optional<Upload> work, boolean isOwnWork, Standing standing) {}
