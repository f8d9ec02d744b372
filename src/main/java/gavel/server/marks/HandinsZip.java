package gavel.server.marks;

import gavel.base.store.Data;
import gavel.course.download.FormerNames;
import gavel.course.download.ServerName;
import gavel.course.roster.AdjustmentCells;
import gavel.report.classroom.Csv;
import gavel.server.store.Attempt;
import gavel.server.store.CourseState;
import gavel.server.store.Decisions;
import gavel.server.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Hand-ins as they came, in the form that `batch` reads. */
public record HandinsZip(Store store) {
  /** One attempt's files. */
  public void write(Attempt attempt, OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    add(attempt, zip);
    zip.finish();
  }

  /** Every attempt of the class, with the roster and staff's decisions. */
  public void write(String assignment, List<Standing> standings, OutputStream out)
      throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    FormerNames formerNames = store.course().formerNames(assignment);
    if (!formerNames.equals(FormerNames.NONE)) {
      zip.putNextEntry(new ZipEntry(ServerName.FORMER_NAMES));
      Data.of(formerNames.json()).writeTo(zip);
    }
    Optional<String> roster = store.course().get(CourseState.Setting.ROSTER);
    if (roster.isPresent()) {
      zip.putNextEntry(new ZipEntry(ServerName.ROSTER));
      store.blobs().get(roster.get()).writeTo(zip);
    }
    List<List<String>> decisions = decisions(standings);
    if (decisions.size() > 1) {
      zip.putNextEntry(new ZipEntry(ServerName.ADJUSTMENTS));
      Csv.writeTeachersSheet(decisions, zip);
    }
    for (Standing standing : standings) {
      for (Attempt attempt : standing.attempts()) {
        if (attempt.student().equals(standing.student().label())) {
          add(attempt, zip);
        }
      }
    }
    zip.finish();
  }

  /**
   * A batch knows nobody who is off the roster and has no attempt, so it would refuse their row.
   */
  private static List<List<String>> decisions(List<Standing> standings) {
    List<List<String>> rows = new ArrayList<>();
    for (Standing standing : standings) {
      List<String> fields = AdjustmentCells.columnsOf(standing.assignment());
      String student = standing.student().label();
      if (rows.isEmpty()) {
        rows.add(Stream.concat(Stream.of("student"), fields.stream()).toList());
      }
      boolean isKnown =
          !standing.student().unlisted()
              || standing.attempts().stream()
                  .anyMatch(attempt -> attempt.student().equals(student));
      // A batch takes no teams from a contest's roster, and knows none of someone who has left it.
      String team =
          (standing.assignment().contest().isPresent() || standing.student().unlisted())
              ? standing.rules().group()
              : "";
      if (isKnown && !(standing.cells().isEmpty() && team.isEmpty())) {
        Stream<String> cells =
            fields.stream()
                .map(
                    field ->
                        Optional.ofNullable(standing.cells().get(field))
                            .map(Decisions.Cell::text)
                            .orElse(field.equals(Standings.GROUP) ? team : ""));
        rows.add(Stream.concat(Stream.of(student), cells).toList());
      }
    }
    return rows;
  }

  private void add(Attempt attempt, ZipOutputStream zip) throws IOException {
    String folder =
        ServerName.of(attempt.id(), attempt.received(), attempt.student(), attempt.meantFor());
    for (Map.Entry<String, byte[]> file : store.attempts().files(attempt.id()).files().entrySet()) {
      ZipEntry entry = new ZipEntry(folder + "/" + file.getKey());
      entry.setTime(attempt.received().toEpochMilli());
      zip.putNextEntry(entry);
      zip.write(file.getValue());
    }
  }
}
