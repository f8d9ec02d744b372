package gavel.course.roster;

import gavel.base.Decimals;
import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A sheet for a learning platform to import, with the scores not yet filled in.
 *
 * @param head the rows above the students
 * @param column where the score goes in each line; it holds the mark that the platform has now
 * @param commentColumn where a summary may go; -1 if nowhere
 * @param teams those that handed in, for a Moodle team assignment; else none
 */
public record ImportSheet(
    Platform platform,
    List<List<String>> head,
    int column,
    int commentColumn,
    List<Line> lines,
    List<Team> teams) {
  private static final Pattern TEACHERS_HEADING =
      Pattern.compile(
          "feedback.*|comments?|notes?|remarks?|section|sisuserid|idnumber|marker|outcomes");

  /** Ends a message that a batch and a server both give. */
  static final String GIVE_IT = ", and give gavel that file (in a batch, as --roster)";

  /** The platform that imports the sheet. */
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
   * @param locked whether the platform will refuse to change the mark
   */
  public record Line(
      String student, List<String> cells, BigDecimal outOf, boolean decimalComma, boolean locked) {
    public Line(String student, List<String> cells, BigDecimal outOf) {
      this(student, cells, outOf, false, false);
    }
  }

  /** A Moodle team, with the number that its download has; "" for those who are in no group. */
  public record Team(String id, String name) {}

  /** A score on the platform's scale. */
  private static BigDecimal scaled(BigDecimal score, BigDecimal maxScore, Line line) {
    return maxScore.signum() == 0
        ? score
        : score.multiply(line.outOf()).divide(maxScore, 2, RoundingMode.HALF_UP);
  }

  /** What is written for a score. Moodle takes no mark above its maximum. */
  public BigDecimal exported(BigDecimal score, BigDecimal maxScore, Line line) {
    BigDecimal mark = scaled(score, maxScore, line);
    return platform == Platform.MOODLE ? mark.min(line.outOf()) : mark;
  }

  /** A sentence for the teacher, if a student's score comes to more than the platform's maximum. */
  public Optional<String> excess(String student, BigDecimal score, BigDecimal maxScore) {
    return lines.stream()
        .filter(
            line ->
                line.student().equals(student)
                    && scaled(score, maxScore, line).compareTo(line.outOf()) > 0)
        .findFirst()
        .map(
            line ->
                "above the maximum: %s of %s%s, and %s has %s"
                    .formatted(
                        Decimals.plain(score),
                        Decimals.plain(maxScore),
                        line.outOf().compareTo(maxScore) == 0
                            ? ""
                            : " scales to "
                                + Decimals.plain(scaled(score, maxScore, line))
                                + " of "
                                + Decimals.plain(line.outOf()),
                        platform.fileName(),
                        Decimals.plain(exported(score, maxScore, line))));
  }

  /**
   * Lays the sheet out before anything is graded, so that a missing column or id is reported at
   * once.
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
