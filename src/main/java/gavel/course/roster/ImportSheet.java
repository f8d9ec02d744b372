package gavel.course.roster;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A sheet that a learning platform imports, complete but for its scores.
 *
 * @param head the rows above the students
 * @param column where the score goes in each line; it holds the mark that the platform has now
 * @param commentColumn where a summary may go; -1 if nowhere
 */
public record ImportSheet(
    Platform platform, List<List<String>> head, int column, int commentColumn, List<Line> lines) {
  private static final Pattern TEACHERS_HEADING =
      Pattern.compile(
          "feedback.*|comments?|notes?|remarks?|section|sisuserid|idnumber|marker|outcomes");

  /** Who imports it. */
  public enum Platform {
    CANVAS,
    MOODLE,
    BLACKBOARD,
    BRIGHTSPACE;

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
      case BLACKBOARD, BRIGHTSPACE ->
          ExportedSheet.plan(platform, enrolment, column, title, maxScore);
    };
  }

  /**
   * Reads points as a platform writes them: 10, 10.000, 10,00 or 1,000.00. A lone point or comma
   * marks the decimals.
   */
  public static Optional<BigDecimal> points(String cell) {
    String plain =
        cell.strip().replaceAll("(?<=\\d)[,. \u00a0](?=\\d{3}[.,])", "").replace(',', '.');
    return plain.matches("\\d{1,9}(\\.\\d{1,5})?")
        ? Optional.of(new BigDecimal(plain))
        : Optional.empty();
  }

  /** The columns in which no student can write, and which therefore go back as they came. */
  public Set<Integer> teachersColumns() {
    List<String> headings = head.get(0).stream().map(Names::letters).toList();
    // In any language, a whole worksheet ends with the feedback, or with the time of marking.
    boolean isTranslated = platform == Platform.MOODLE && !headings.contains("grade");
    return IntStream.range(0, headings.size())
        .filter(
            index ->
                index == column
                    || index == commentColumn
                    || TEACHERS_HEADING.matcher(headings.get(index)).matches()
                    || (isTranslated && index == headings.size() - 1))
        .boxed()
        .collect(Collectors.toSet());
  }
}
