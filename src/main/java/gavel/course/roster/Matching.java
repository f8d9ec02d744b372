package gavel.course.roster;

import gavel.course.download.Download;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Heading;
import gavel.course.sheet.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way to tell which row of a roster an upload belongs to.
 *
 * @param shown what a row's student is called if they handed in nothing
 * @param agrees a further check on a pair whose keys are equal
 */
record Matching(
    Function<Row, String> shown,
    Function<Row, String> rowKey,
    Function<Upload, String> uploadKey,
    BiPredicate<Row, Upload> agrees) {

  /** Matches no upload, and only names the roster's students. */
  static Matching none(Roster roster, Layout layout) {
    return of(
        layout == Layout.SERVER ? roster::userName : roster::name,
        row -> "",
        Upload::name,
        Names::folded);
  }

  /** The matching that finds the most uploads on the roster. In a tie, the strictest wins. */
  static Optional<Matching> best(Roster roster, Download download) {
    if (roster.hasMoodleTeams() && download.layout() == Layout.MOODLE) {
      return Optional.empty();
    }
    List<Row> rows = roster.students();
    Optional<Matching> best = Optional.empty();
    long most = 0;
    for (Matching way : ways(roster, download.layout())) {
      Set<String> keys = rows.stream().map(way.rowKey).collect(Collectors.toSet());
      long found =
          download.uploads().stream()
              .map(way.uploadKey)
              .filter(key -> !key.isEmpty() && keys.contains(key))
              .count();
      if (found > most) {
        most = found;
        best = Optional.of(way);
      }
    }
    return best;
  }

  private static List<Matching> ways(Roster roster, Layout layout) {
    List<Matching> ways = new ArrayList<>();
    if (layout == Layout.SERVER) {
      ways.add(of(roster::userName, roster::userName, Upload::name, UnaryOperator.identity()));
    }
    if (layout == Layout.MOODLE) {
      ways.add(
          new Matching(
              roster::name,
              row -> Roster.participant(row.cell(0)).orElse(""),
              Upload::id,
              Matching::mentions));
    }
    for (int column : roster.columns(Heading.ID)) {
      ways.add(of(roster::name, row -> row.cell(column), Upload::id, Names::folded));
    }
    List<Function<Row, String>> cells = new ArrayList<>();
    for (int column : roster.columns(Heading.STUDENT, Heading.ID, Heading.LOGIN, Heading.EMAIL)) {
      cells.add(row -> row.cell(column));
    }
    cells.add(row -> roster.cell(row, Heading.EMAIL).replaceFirst("@.*", ""));
    cells.add(roster::name);
    cells.forEach(cell -> ways.add(of(cell, cell, Upload::name, Names::folded)));
    cells.forEach(cell -> ways.add(of(cell, cell, Upload::name, Names::letters)));
    ways.add(
        of(
            roster::name,
            row -> Names.lastWordFirst(roster.name(row)),
            Upload::name,
            Names::letters));
    if (layout == Layout.BRIGHTSPACE) {
      cells.forEach(
          cell ->
              ways.add(
                  of(roster::name, cell, upload -> Names.firstWord(upload.name()), Names::folded)));
      ways.add(of(roster::name, roster::name, Upload::name, Names::words));
    }
    return ways;
  }

  private static Matching of(
      Function<Row, String> shown,
      Function<Row, String> cell,
      Function<Upload, String> part,
      UnaryOperator<String> form) {
    return new Matching(shown, cell.andThen(form), part.andThen(form), (row, upload) -> true);
  }

  /** A Moodle team's number can equal some other student's, so the name must fit too. */
  private static boolean mentions(Row row, Upload upload) {
    String name = Names.letters(upload.name());
    return row.cells().stream()
        .map(cell -> Names.letters(cell).replaceFirst("\\d+$", ""))
        .anyMatch(cell -> !cell.isEmpty() && name.contains(cell));
  }

  /**
   * Each row's upload, where it has one.
   *
   * @param skipsNamesakes whether rows that cannot be told apart are left unmatched, and not
   *     refused
   */
  Map<Row, Upload> pairs(Roster roster, List<Upload> uploads, boolean skipsNamesakes) {
    Map<String, List<Upload>> byKey = uploads.stream().collect(Collectors.groupingBy(uploadKey));
    Map<String, List<Row>> byRowKey =
        roster.students().stream().collect(Collectors.groupingBy(rowKey));
    Map<String, Row> seen = new HashMap<>();
    Map<Row, Upload> pairs = new HashMap<>();
    for (Row row : roster.students()) {
      String key = rowKey.apply(row);
      if (key.isEmpty()) {
        continue;
      }
      Row earlier = seen.put(key, row);
      List<Upload> alike = byKey.getOrDefault(key, List.of());
      List<Row> namesakes = byRowKey.getOrDefault(key, List.of());
      boolean idsTell = namesakes.size() > 1 && idsTellApart(roster, namesakes, alike);
      if (skipsNamesakes && namesakes.size() > 1) {
        continue;
      }
      if (earlier != null && !idsTell) {
        throw roster.fault(
            row.line(),
            "'"
                + shown.apply(row)
                + "' cannot be told from the student on line "
                + earlier.line()
                + idAdvice(alike, key).orElse(""));
      }
      List<Upload> found =
          alike.stream()
              .filter(
                  upload -> agrees.test(row, upload) && (!idsTell || hasIdOf(roster, row, upload)))
              .toList();
      if (!found.isEmpty()) {
        pairs.put(row, found.size() == 1 ? found.get(0) : exactOne(roster, row, found));
      }
    }
    return pairs;
  }

  /** Whether the rows have different ids, and each upload has the id of exactly one of them. */
  private static boolean idsTellApart(Roster roster, List<Row> rows, List<Upload> uploads) {
    Stream<String> ids = rows.stream().map(row -> roster.cell(row, Heading.ID, Heading.LOGIN));
    return ids.distinct().count() == rows.size()
        && uploads.stream()
            .allMatch(
                upload -> rows.stream().filter(row -> hasIdOf(roster, row, upload)).count() == 1);
  }

  private Upload exactOne(Roster roster, Row row, List<Upload> alike) {
    List<Upload> exact =
        alike.stream().filter(upload -> upload.name().equals(shown.apply(row))).toList();
    if (exact.size() != 1) {
      throw roster.fault(
          row.line(),
          "'"
              + shown.apply(row)
              + "' fits "
              + alike.size()
              + " students in the download"
              + idAdvice(alike, "").orElse("; add a column with their ids"));
    }
    return exact.get(0);
  }

  private static boolean hasIdOf(Roster roster, Row row, Upload upload) {
    return !upload.id().isEmpty()
        && roster.columns(Heading.ID).stream()
            .anyMatch(column -> Names.folded(row.cell(column)).equals(Names.folded(upload.id())));
  }

  private static Optional<String> idAdvice(List<Upload> alike, String key) {
    return alike.stream()
        .map(Upload::id)
        .filter(id -> !id.isEmpty() && !id.equals(key))
        .findFirst()
        .map(id -> "; add a column 'id' with their numbers in the download, such as " + id);
  }
}
