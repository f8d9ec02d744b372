package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.course.download.PlatformTime;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Heading;
import gavel.course.sheet.Names;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What Moodle's grading worksheet says of the hand-ins, in whichever language its headings are. */
record Worksheet(Roster roster) {
  private static final Pattern LATE =
      Pattern.compile("(?i).* - .*\\d.* (late|zu spät|retard|tarde|te laat|ritardo|atrasado|늦음).*");

  private static final Pattern EXTENSION =
      Pattern.compile("(?i)extension|verlängerung|prolongation|prórroga");

  private static final Pattern DRAFT = Pattern.compile("(?i)draft|entwurf|brouillon|borrador");

  /** An empty cell, or what Moodle writes for a student who has no team. */
  static final String NO_TEAM = "|Default group|.*ember of (any|more than one) group.*";

  private static final String NO_TIME = "'?-?";

  static Optional<Worksheet> of(Roster roster) {
    return Optional.of(new Worksheet(roster))
        .filter(sheet -> Roster.participant(roster.students().get(0).cell(0)).isPresent());
  }

  /**
   * The column that names the download's teams, in any language: it fits more of the download's
   * names than the participants' own numbers and names do.
   */
  static Optional<Integer> teamColumn(Roster roster, List<Upload> all) {
    List<Upload> uploads = all.stream().filter(Upload::isNamedByThePlatform).toList();
    Map<String, Row> byNumber = new HashMap<>();
    roster
        .students()
        .forEach(
            row -> Roster.participant(row.cell(0)).ifPresent(number -> byNumber.put(number, row)));
    Optional<Integer> best = Optional.empty();
    long most =
        uploads.stream()
            .filter(
                upload ->
                    byNumber.containsKey(upload.id())
                        && Names.letters(upload.name())
                            .contains(Names.letters(byNumber.get(upload.id()).cell(1))))
            .count();
    for (int column = 2; column < roster.header().cells().size(); column++) {
      Set<String> cells = new HashSet<>();
      for (Row row : roster.students()) {
        cells.add(Names.letters(row.cell(column)));
      }
      long found =
          uploads.stream().filter(upload -> cells.contains(Names.letters(upload.name()))).count();
      if (found > most && !roster.columns(Heading.values()).contains(column)) {
        most = found;
        best = Optional.of(column);
      }
    }
    return best;
  }

  /**
   * For a server, where no download of Moodle's names the teams. Teammates read each other's work
   * there, so only English is taken, in which the words for having no team are known.
   */
  Optional<String> team(Row row) {
    return Optional.of("group")
        .filter(any -> row.cell(0).matches("Participant ?\\d+"))
        .flatMap(roster::column)
        .map(row::cell)
        .filter(team -> !team.matches(NO_TEAM));
  }

  /**
   * When the student handed in, by Moodle's clock. Empty if the worksheet has no time for them.
   *
   * @throws BadInputException if it has a time that cannot be read
   */
  Optional<LocalDateTime> handedIn(Row row) {
    String cell = timesColumn().map(row::cell).orElse("");
    Optional<LocalDateTime> time = PlatformTime.parse(cell);
    if (time.isEmpty() && !cell.matches(NO_TIME)) {
      throw roster.fault(
          row.line(),
          "the time of handing in, '"
              + cell
              + "', is unreadable or ambiguous; download the worksheet in English, or write it as 2027-01-15 21:04");
    }
    return time;
  }

  /** Whether it says that the student has handed something in. */
  boolean hasATime(Row row) {
    return !timesColumn().map(row::cell).orElse("").matches(NO_TIME);
  }

  boolean saysLate(Row row) {
    return LATE.matcher(status(row)).matches();
  }

  boolean tellsOfAnExtension(Row row) {
    return EXTENSION.matcher(status(row)).find();
  }

  /**
   * Whether Moodle will ignore an imported mark. The column before the time says so, in every
   * language.
   */
  boolean isLocked(Row row) {
    return roster
        .column("gradecanbechanged")
        .or(() -> timesColumn().map(times -> times - 1))
        .filter(column -> row.cell(column).matches("(?i)no|nein|non|nee|não|nej"))
        .isPresent();
  }

  /** Why the teacher should look at a student who has handed something in. */
  List<String> doubts(Row row) {
    List<String> doubts = new ArrayList<>();
    if (DRAFT.matcher(status(row)).lookingAt()) {
      doubts.add("Moodle has this work as a draft, which the student did not submit");
    }
    if (isLocked(row)) {
      doubts.add("Moodle says that this grade cannot be changed, so an import will skip it");
    }
    return doubts;
  }

  private String status(Row row) {
    return roster
        .column("status")
        .or(() -> roster.column("statut"))
        .or(() -> roster.column("estado"))
        .map(row::cell)
        .orElse("");
  }

  /** The column for feedback comments. In every language, it is the last one if it is there. */
  Optional<Integer> commentColumn() {
    int last = roster.header().cells().size() - 1;
    return roster
        .column("feedbackcomments")
        .or(
            () ->
                timesColumn()
                    .filter(
                        times ->
                            roster.header().cell(last - 1).endsWith(")")
                                && times < last - 1
                                && roster.column("grade").isEmpty())
                    .map(times -> last));
  }

  /**
   * "Last modified (submission)" comes before "Last modified (grade)", perhaps with the online text
   * between them.
   */
  private Optional<Integer> timesColumn() {
    List<Integer> bracketed =
        IntStream.range(0, roster.header().cells().size())
            .filter(column -> roster.header().cell(column).endsWith(")"))
            .boxed()
            .toList();
    return roster
        .column("lastmodifiedsubmission")
        .or(() -> bracketed.size() == 2 ? Optional.of(bracketed.get(0)) : Optional.empty());
  }
}
