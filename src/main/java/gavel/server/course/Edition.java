package gavel.server.course;

import static java.util.Objects.requireNonNull;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.judge.PreparedProblem;
import java.nio.file.Path;
import java.util.Map;

/**
 * One snapshot of an assignment, unpacked and ready to grade. Nothing in it changes.
 *
 * @param id the name of the assignment's file, without its extension
 */
public record Edition(
    String id,
    String snapshot,
    Path folder,
    Assignment assignment,
    Map<String, String> versions,
    Map<String, PreparedProblem> problems) {
  public PreparedProblem problem(Task task) {
    return requireNonNull(problems.get(task.id()));
  }

  /** Differs when the problem's results might. */
  public String version(Task task) {
    return requireNonNull(versions.get(task.id()));
  }
}
