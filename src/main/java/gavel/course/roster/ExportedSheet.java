package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.base.Nearest;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Blackboard and Brightspace import the gradebook that they export. Only one column of grades goes
 * back, so that no other can change.
 */
final class ExportedSheet {
  /** As in "HW1 [Total Pts: 100 Score] |12345". The words follow the course's language. */
  private static final Pattern BLACKBOARD_GRADES =
      Pattern.compile(
          "\\s*(?:\\[[^\\[\\]:]*:[^\\d\\[\\]]*(?<points>\\d(?:[.,'’\\h]?\\d)*)(?<display>[^\\[]*)]\\s*(?:\\|\\d+)?|\\|\\d+)$");

  /** As in "HW1 Points Grade &lt;Numeric MaxPoints:100 Weight:10&gt;". */
  private static final Pattern BRIGHTSPACE_GRADES =
      Pattern.compile(
          "\\s*points grade(?:\\s*<(?:[^>]*?maxpoints:(?<points>[\\d.,]+))?[^>]*>)?$",
          Pattern.CASE_INSENSITIVE);

  /** Blackboard reads an imported number in the way in which the column displays its marks. */
  private static final Pattern NOT_POINTS =
      Pattern.compile("(?i)p[eo]u?rcent|prozent|procent|letter|letra|lettre|complet");

  /**
   * A heading's number has no trailing zeros among its decimals, so 1,000 and 1.500 are whole
   * numbers.
   */
  private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3}|\\.\\d\\d0)");

  private static final String END_OF_LINE = "End-of-Line Indicator";

  private ExportedSheet() {}

  static ImportSheet plan(
      ImportSheet.Platform platform,
      Enrolment enrolment,
      Optional<String> named,
      String title,
      BigDecimal maxScore) {
    boolean isBlackboard = platform == ImportSheet.Platform.BLACKBOARD;
    Optional<Roster> export =
        enrolment
            .roster()
            .filter(
                roster ->
                    roster.column("username").isPresent()
                        || (!isBlackboard && roster.column("orgdefinedid").isPresent()));
    if (export.isEmpty()) {
      return fromUsernames(platform, enrolment, named.orElse(title), maxScore);
    }
    Roster roster = export.get();
    Pattern grades = isBlackboard ? BLACKBOARD_GRADES : BRIGHTSPACE_GRADES;
    Optional<Integer> existing = gradeColumn(roster, grades, named, title);
    String heading =
        existing
            .map(roster.header()::cell)
            .orElse(named.orElse(title) + (isBlackboard ? "" : " Points Grade"));
    Matcher stated = grades.matcher(heading);
    BigDecimal outOf =
        Optional.ofNullable(stated.find() ? stated.group("points") : null)
            .map(text -> fullMarks(text, roster))
            .filter(points -> points.signum() > 0)
            .orElse(maxScore);
    if (isBlackboard
        && stated.find(0)
        && NOT_POINTS.matcher(Objects.toString(stated.group("display"), "")).find()) {
      throw roster.fault(
          roster.header().line(),
          "the column '"
              + heading
              + "' does not show points; in Blackboard, set its primary display to Score, and export it again");
    }
    List<Integer> kept =
        Stream.of("orgdefinedid", "username", "lastname", "firstname", "studentid")
            .flatMap(name -> roster.column(name).stream())
            .sorted()
            .toList();
    BiFunction<Row, List<String>, List<String>> cells =
        (row, last) ->
            Stream.concat(kept.stream().map(row::cell), last.stream().limit(isBlackboard ? 1 : 2))
                .toList();
    List<ImportSheet.Line> lines = new ArrayList<>();
    enrolment
        .rows()
        .forEach(
            (student, row) -> {
              List<String> last = List.of(existing.map(row::cell).orElse(""), "#");
              lines.add(new ImportSheet.Line(student.label(), cells.apply(row, last), outOf));
            });
    return new ImportSheet(
        platform,
        List.of(cells.apply(roster.header(), List.of(heading, END_OF_LINE))),
        kept.size(),
        -1,
        lines,
        List.of());
  }

  /**
   * The column whose heading is {@code named}, else {@code title}, with or without the platform's
   * {@code suffix}. Empty if the platform has none yet.
   */
  static Optional<Integer> gradeColumn(
      Roster roster, Pattern suffix, Optional<String> named, String title) {
    Row header = roster.header();
    String wanted = Names.folded(named.orElse(title));
    List<Integer> assignments =
        IntStream.range(0, header.cells().size())
            .filter(column -> suffix.matcher(header.cell(column)).find())
            .boxed()
            .toList();
    List<Integer> found = new ArrayList<>();
    for (int column : assignments) {
      String bare = suffix.matcher(header.cell(column)).replaceFirst("");
      if (wanted.equals(Names.folded(header.cell(column))) || wanted.equals(Names.folded(bare))) {
        found.add(column);
      }
    }
    if (found.size() > 1) {
      throw roster.fault(
          header.line(),
          "has several columns for '%s'; choose one (in a batch, with --column), such as '%s'"
              .formatted(named.orElse(title), header.cell(found.get(0))));
    }
    if (found.isEmpty() && named.isPresent() && !assignments.isEmpty()) {
      throw roster.fault(
          header.line(),
          "has no column '"
              + named.get()
              + "'"
              + Nearest.hint(named.get(), assignments.stream().map(header::cell).toList()));
    }
    return found.stream().findFirst();
  }

  private static ImportSheet fromUsernames(
      ImportSheet.Platform platform, Enrolment enrolment, String heading, BigDecimal maxScore) {
    if (platform != ImportSheet.Platform.BLACKBOARD || enrolment.layout() != Layout.BLACKBOARD) {
      throw new BadInputException(
          platform.fileName()
              + " needs the platform's usernames: export the gradebook there"
              + ImportSheet.GIVE_IT);
    }
    List<ImportSheet.Line> lines = new ArrayList<>();
    for (Student student : enrolment.students()) {
      enrolment
          .upload(student)
          .filter(Upload::isNamedByThePlatform)
          .map(
              upload -> new ImportSheet.Line(student.label(), List.of(upload.name(), ""), maxScore))
          .ifPresent(lines::add);
    }
    return new ImportSheet(
        platform, List.of(List.of("Username", heading)), 1, -1, lines, List.of());
  }

  private static BigDecimal fullMarks(String stated, Roster roster) {
    String separators = THOUSANDS.matcher(stated).matches() ? "\\D" : "['’\\h]";
    return roster.points(roster.header(), stated.replaceAll(separators, ""));
  }
}
