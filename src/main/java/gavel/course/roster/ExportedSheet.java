package gavel.course.roster;

import gavel.core.BadInputException;
import gavel.core.Nearest;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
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
          "\\s*(?:\\[[^\\[:]*:\\D*(?<points>\\d[\\d.,]*)[^\\[]*]\\s*(?:\\|\\d+)?|\\|\\d+)$");

  /** As in "HW1 Points Grade &lt;Numeric MaxPoints:100 Weight:10&gt;". */
  private static final Pattern BRIGHTSPACE_GRADES =
      Pattern.compile(
          "\\s*points grade(?:\\s*<(?:[^>]*?maxpoints:(?<points>[\\d.,]+))?[^>]*>)?$",
          Pattern.CASE_INSENSITIVE);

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
            .flatMap(ImportSheet::points)
            .filter(points -> points.signum() > 0)
            .orElse(maxScore);
    List<Integer> kept =
        Stream.of("orgdefinedid", "username", "lastname", "firstname", "studentid")
            .flatMap(name -> roster.column(name).stream())
            .sorted()
            .toList();
    BiFunction<Row, List<String>, List<String>> cells =
        (row, last) ->
            Stream.concat(kept.stream().map(row::cell), last.stream().limit(isBlackboard ? 1 : 2))
                .toList();
    List<ImportSheet.Line> lines =
        enrolment.students().stream()
            .flatMap(
                student ->
                    enrolment.row(student).stream()
                        .map(
                            row ->
                                new ImportSheet.Line(
                                    student.label(),
                                    cells.apply(
                                        row, List.of(existing.map(row::cell).orElse(""), "#")),
                                    outOf,
                                    false)))
            .toList();
    return new ImportSheet(
        platform,
        List.of(cells.apply(roster.header(), List.of(heading, END_OF_LINE))),
        kept.size(),
        -1,
        lines);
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
    List<Integer> found =
        assignments.stream()
            .filter(
                column ->
                    Stream.of(
                            header.cell(column),
                            suffix.matcher(header.cell(column)).replaceFirst(""))
                        .map(Names::folded)
                        .anyMatch(wanted::equals))
            .toList();
    if (found.size() > 1) {
      throw roster.fault(
          header.line(),
          "has several columns for '"
              + named.orElse(title)
              + "'; choose one, as in --column '"
              + header.cell(found.get(0))
              + "'");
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
          "--gradebook "
              + platform.name().toLowerCase(Locale.ROOT)
              + " needs the platform's usernames: export the gradebook there, and give it as --roster");
    }
    List<ImportSheet.Line> lines =
        enrolment.students().stream()
            .flatMap(
                student ->
                    enrolment.upload(student).filter(Upload::isNamedByThePlatform).stream()
                        .map(
                            upload ->
                                new ImportSheet.Line(
                                    student.label(), List.of(upload.name(), ""), maxScore, false)))
            .toList();
    return new ImportSheet(platform, List.of(List.of("Username", heading)), 1, -1, lines);
  }
}
