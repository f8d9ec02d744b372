package gavel.course.roster;

import gavel.core.Moment;
import gavel.course.roster.Sheet.Row;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What Moodle's grading worksheet says of the hand-ins, in whichever language its headings are. */
record Worksheet(Roster roster) {
  private static final Pattern LATE =
      Pattern.compile("(?i).* - .*\\d.* (late|zu spät|retard|tarde|te laat|ritardo|atrasado|늦음).*");

  static Optional<Worksheet> of(Roster roster) {
    return Optional.of(new Worksheet(roster))
        .filter(sheet -> Roster.participant(roster.students().get(0).cell(0)).isPresent());
  }

  /** Empty also if it is written in a way that gavel cannot read. */
  Optional<Moment> handedIn(Row row) {
    return timesColumn().map(row::cell).flatMap(Moment::parse);
  }

  boolean saysLate(Row row) {
    return roster
        .column("status")
        .or(() -> roster.column("statut"))
        .or(() -> roster.column("estado"))
        .map(row::cell)
        .filter(LATE.asMatchPredicate())
        .isPresent();
  }

  /** In every language, a whole worksheet that has the feedback ends with it. */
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
