package gavel.course.roster;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A sheet that a learning platform imports, complete but for its scores.
 *
 * @param head the rows above the students
 * @param column where the score goes in each line
 */
public record ImportSheet(
    Platform platform, List<List<String>> head, int column, List<Line> lines) {
  /** Who imports it. */
  public enum Platform {
    CANVAS,
    MOODLE;

    public String fileName() {
      return name().toLowerCase(Locale.ROOT) + ".csv";
    }
  }

  /**
   * One student's row.
   *
   * @param outOf the platform's full marks, to which the score is scaled
   */
  public record Line(String student, List<String> cells, BigDecimal outOf, boolean decimalComma) {}

  /**
   * Lays the sheet out, or says what is lacking, before anything is graded.
   *
   * @param column the heading of the score's column, if the user named one
   */
  public static ImportSheet plan(
      Platform platform,
      Enrolment enrolment,
      Optional<String> column,
      String title,
      BigDecimal maxScore) {
    return switch (platform) {
      case CANVAS -> CanvasSheet.plan(enrolment, column, title, maxScore);
      case MOODLE -> MoodleSheet.plan(enrolment, column);
    };
  }

  /** Reads full marks as a platform writes them: 100.00, or 100,00. */
  static Optional<BigDecimal> fullMarks(String cell) {
    return cell.matches("\\d{1,9}([.,]\\d{1,2}|\\.\\d{4,5})?")
        ? Optional.of(new BigDecimal(cell.replace(',', '.')))
        : Optional.empty();
  }
}
