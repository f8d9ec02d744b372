package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.course.download.Downloads;
import gavel.course.download.Layout;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Heading;
import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The list of a class: any sheet with a row for each student. */
public final class Roster {
  private static final int MOST_ROWS_ABOVE_HEADER = 20;
  private static final String GITHUB_USERNAME = "githubusername";
  private static final String POINTS_POSSIBLE = "pointspossible";
  private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");

  private final Sheet sheet;
  private final Row header;
  private final List<Optional<Heading>> headings;
  private final List<Row> body;

  /** The column of teams, on the worksheet of a Moodle team assignment. */
  private final Optional<Integer> moodleTeams;

  private Roster(
      Sheet sheet,
      Row header,
      List<Optional<Heading>> headings,
      List<Row> body,
      Optional<Integer> moodleTeams) {
    this.moodleTeams = moodleTeams;
    this.sheet = sheet;
    this.header = header;
    this.headings = headings;
    this.body = body;
  }

  /** The download helps to read a list that has no headings, or has them in another language. */
  public static Roster read(Path file, Downloads download) {
    return read(Sheet.read(file), download);
  }

  static Roster read(Sheet sheet, Downloads download) {
    Roster roster =
        headed(sheet)
            .or(() -> unheaded(sheet, download))
            .orElseThrow(
                () ->
                    new BadInputException(
                        sheet.place(0),
                        "has no row of headings; start it with one that has student, id, username,"
                            + " email or name"));
    if (roster.students().isEmpty()) {
      throw new BadInputException(sheet.place(0), "lists no students");
    }
    return download.layout() == Layout.MOODLE ? roster.asAWorksheet(download) : roster;
  }

  /** The usernames and teams on a roster of GitHub Classroom or Classroom 50; none on any other. */
  public static Set<String> githubNames(Path file) {
    return headed(Sheet.read(file)).stream()
        .flatMap(
            roster ->
                roster.students().stream()
                    .flatMap(row -> Stream.of(roster.githubName(row), roster.team(row))))
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toSet());
  }

  private String githubName(Row row) {
    return column(GITHUB_USERNAME)
        .or(() -> column("githubid").flatMap(any -> column("username")))
        .map(row::cell)
        .orElse("");
  }

  /** In every language, a worksheet starts with the id and then, unless it is blind, the name. */
  private Roster asAWorksheet(Downloads download) {
    if (headings.size() <= 2 || participant(students().get(0).cell(0)).isEmpty()) {
      return this;
    }
    Set<String> names = namesIn(download);
    Optional<Integer> teams = Worksheet.teamColumn(this, download.uploads());
    List<Optional<Heading>> known = new ArrayList<>(headings);
    known.set(0, known.get(0).or(() -> Optional.of(Heading.ID)));
    // On a blind worksheet, only the status lies between the id and the team.
    if (teams
        .map(column -> column > 2 && known.get(1).isEmpty())
        .orElseGet(
            () -> body.stream().anyMatch(row -> names.contains(Names.folded(row.cell(1)))))) {
      known.set(1, Optional.of(Heading.NAME));
    }
    return new Roster(sheet, header, known, body, teams);
  }

  private static Set<String> namesIn(Downloads download) {
    return download.uploads().stream()
        .map(upload -> Names.folded(upload.name()))
        .collect(Collectors.toSet());
  }

  /** The header is the first row with the most known headings, whichever separator gives it. */
  static Optional<Roster> headed(Sheet sheet) {
    long most = 0;
    Optional<Supplier<Roster>> best = Optional.empty();
    for (char separator : Sheet.SEPARATORS) {
      for (Row row : firstRows(sheet, separator)) {
        long known = row.cells().stream().flatMap(cell -> Heading.of(cell).stream()).count();
        // A lone heading followed by separators is the same row, wrongly split.
        boolean whole = row.cells().stream().noneMatch(Roster::holdsSeparator);
        long merit = known == 0 ? 0 : known * 2 + (whole ? 1 : 0);
        if (merit > most) {
          most = merit;
          best = Optional.of(() -> below(sheet, separator, row));
        }
      }
    }
    return best.map(Supplier::get);
  }

  private static Optional<Roster> unheaded(Sheet sheet, Downloads download) {
    Set<String> names = namesIn(download);
    for (char separator : Sheet.SEPARATORS) {
      List<Row> rows = firstRows(sheet, separator);
      if (!rows.isEmpty() && names.contains(Names.folded(rows.get(0).cell(0)))) {
        return Optional.of(below(sheet, separator, new Row(0, List.of("student"))));
      }
      if (download.layout() == Layout.MOODLE
          && rows.size() > 1
          && rows.get(0).cells().size() > 2
          && participant(rows.get(1).cell(0)).isPresent()) {
        return Optional.of(below(sheet, separator, rows.get(0)));
      }
    }
    return Optional.empty();
  }

  private static boolean holdsSeparator(String cell) {
    return Sheet.SEPARATORS.stream().anyMatch(separator -> cell.indexOf(separator) >= 0);
  }

  private static List<Row> firstRows(Sheet sheet, char separator) {
    // Under the wrong separator a quote can seem open, so only whole rows are looked at.
    for (int limit = MOST_ROWS_ABOVE_HEADER; limit > 0; limit--) {
      try {
        return sheet.rows(separator, limit);
      } catch (BadInputException openQuote) {
        // The full reading reports it, if this turns out to be the separator.
      }
    }
    return List.of();
  }

  private static Roster below(Sheet sheet, char separator, Row header) {
    return new Roster(
        sheet,
        header,
        header.cells().stream().map(Heading::of).toList(),
        sheet.rows(separator, Integer.MAX_VALUE).stream()
            .filter(row -> row.line() > header.line() && !row.cells().equals(header.cells()))
            .toList(),
        Optional.empty());
  }

  /** The number in Moodle's "Participant 123", in any language. */
  public static Optional<String> participant(String cell) {
    Matcher parts = PARTICIPANT.matcher(cell);
    return parts.matches() ? Optional.of(parts.group(1)) : Optional.empty();
  }

  Row header() {
    return header;
  }

  /** Leaves out repeated rows, and those in which Canvas describes its columns. */
  List<Row> students() {
    List<Integer> identifying = columns(Heading.values());
    // Classroom 50's scores.csv has a row for each push.
    Optional<Integer> pusher = column("reviewurl").flatMap(any -> column("username"));
    Set<List<String>> seen = new HashSet<>();
    return body.stream()
        .filter(
            row ->
                !isPointsPossible(row)
                    && seen.add(
                        pusher.map(column -> List.of(row.cell(column))).orElse(row.cells())))
        .filter(
            row ->
                identifying.isEmpty()
                    || identifying.stream().anyMatch(column -> !row.cell(column).isEmpty()))
        .toList();
  }

  /** Every row below the headings. */
  List<Row> rows() {
    return body;
  }

  /** The first column with this heading, which is in the form of {@link Names#letters}. */
  Optional<Integer> column(String heading) {
    return Optional.of(header.cells().stream().map(Names::letters).toList().indexOf(heading))
        .filter(index -> index >= 0);
  }

  /** The student's team in a group assignment of GitHub Classroom or Moodle; else "". */
  String team(Row row) {
    return moodleTeams
        .or(() -> column(GITHUB_USERNAME).flatMap(any -> column("groupname")))
        .map(row::cell)
        .orElse("");
  }

  /** Whether Moodle's download is named after teams, and its numbers are theirs. */
  boolean hasMoodleTeams() {
    return moodleTeams.isPresent();
  }

  Place place(Row row) {
    return sheet.place(row.line());
  }

  Optional<Row> pointsPossible() {
    return body.stream().filter(Roster::isPointsPossible).findFirst();
  }

  /** The columns with these headings, in the order of the headings. */
  List<Integer> columns(Heading... wanted) {
    return Stream.of(wanted)
        .flatMap(
            heading ->
                IntStream.range(0, headings.size())
                    .filter(column -> headings.get(column).equals(Optional.of(heading)))
                    .boxed())
        .toList();
  }

  /** The first cell under these headings that is not blank, or "". */
  String cell(Row row, Heading... wanted) {
    return columns(wanted).stream()
        .map(row::cell)
        .filter(cell -> !cell.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** The cells that identify a row's student, apart from their full name. */
  List<String> identifiers(Row row) {
    return columns(Heading.STUDENT, Heading.ID, Heading.LOGIN, Heading.EMAIL).stream()
        .map(row::cell)
        .toList();
  }

  /** The student's full name, or "". */
  String name(Row row) {
    String whole = cell(row, Heading.NAME);
    String joined = (cell(row, Heading.FIRST_NAME) + " " + cell(row, Heading.LAST_NAME)).strip();
    return !whole.isEmpty() ? whole : !joined.isEmpty() ? joined : cell(row, Heading.STUDENT);
  }

  BigDecimal points(Row row, String text) {
    return ImportSheet.points(text)
        .orElseThrow(() -> fault(row.line(), "'" + text + "' is not a number of points"));
  }

  BadInputException fault(int line, String cause) {
    return new BadInputException(sheet.place(line), cause);
  }

  private static boolean isPointsPossible(Row row) {
    return Names.letters(row.cell(0)).equals(POINTS_POSSIBLE);
  }

  /** What a server calls a student. Rows that are added or changed never change another's. */
  String userName(Row row) {
    return Stream.of(
            cell(row, Heading.STUDENT).replaceFirst("(?s).*\\s.*", ""),
            cell(row, Heading.LOGIN, Heading.ID, Heading.EMAIL).replaceFirst("^#", ""),
            name(row))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }
}
