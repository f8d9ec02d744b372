package gavel.batch;

import gavel.base.BadInputException;
import gavel.course.assignment.Assignment;
import gavel.course.download.Layout;
import gavel.course.roster.ImportSheet;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a batch reads, and how it grades.
 *
 * @param ignored files and folders that are no student's work, should they lie inside a download
 * @param downloads folders or zips of the students' work, with late work named last
 * @param layout how names in the downloads are read; empty to tell that from the names
 */
public record BatchRequest(
    Assignment assignment,
    List<Path> ignored,
    List<Path> downloads,
    Optional<Layout> layout,
    Sheets sheets,
    Set<Flag> flags) {
  /**
   * The teacher's sheets.
   *
   * @param platform the platform for which to write a sheet to import
   * @param column the heading of the score's column in that sheet
   */
  public record Sheets(
      Optional<Path> roster,
      Optional<Path> adjustments,
      Optional<ImportSheet.Platform> platform,
      Optional<String> column) {
    List<Path> files() {
      return Stream.concat(roster.stream(), adjustments.stream()).toList();
    }
  }

  /** Options of a batch. */
  public enum Flag {
    /** Grade the work as it was at each student's due date. */
    AS_OF_DUE,
    /** Count extra groups towards verdicts. */
    STRICT,
    /** Ignore stored results. */
    REGRADE,
    /** Show hidden tests on the students' pages. */
    REVEAL,
    /** Look for the mistake in each program that fails. */
    EXPLAIN
  }

  public BatchRequest {
    if (sheets.column().isPresent() && sheets.platform().isEmpty()) {
      throw new BadInputException("--column needs --gradebook");
    }
    if (flags.contains(Flag.AS_OF_DUE) && assignment.dueDate().isEmpty()) {
      throw new BadInputException("--as-of due needs an assignment that has a 'due'");
    }
  }
}
