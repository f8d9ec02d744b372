package gavel.server.web;

import gavel.base.store.Data;
import gavel.course.marks.ClassMarks;
import gavel.course.roster.ImportSheet;
import gavel.report.classroom.ClassFiles;
import gavel.server.course.Edition;
import gavel.server.marks.ClassResults;
import gavel.server.marks.HandinsZip;
import gavel.server.marks.Refusal;
import gavel.server.marks.Standing;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that staff take away. */
final class DownloadRoutes {
  private static final String CSV = "text/csv; charset=utf-8";

  private DownloadRoutes() {}

  static void gradebook(Visit visit) throws IOException {
    ClassMarks marks = results(visit).toExport();
    visit.download(
        visit.edition().id() + "-gradebook.csv", CSV, out -> ClassFiles.writeGradebook(marks, out));
  }

  static void handins(Visit visit) throws IOException {
    List<Standing> standings = visit.standings(visit.edition()).all(false);
    visit.download(
        visit.edition().id() + "-hand-ins.zip",
        "application/zip",
        out -> new HandinsZip(visit.store()).write(visit.edition().id(), standings, out));
  }

  static void importFile(Visit visit) throws IOException {
    ImportSheet sheet = sheet(visit);
    ClassResults results = results(visit);
    ClassMarks marks = results.toExport();
    Set<String> listed =
        sheet.lines().stream().map(ImportSheet.Line::student).collect(Collectors.toSet());
    Stream<String> leftOut =
        marks.students().stream()
            .filter(
                student ->
                    student.student().handedIn() && !listed.contains(student.student().label()))
            .map(
                student ->
                    student.student().label()
                        + " has work, but no single row of the sheet is theirs");
    Stream<String> excesses =
        marks.students().stream()
            .flatMap(
                student ->
                    student
                        .score()
                        .flatMap(
                            score ->
                                sheet.excess(
                                    student.student().label(), score, marks.plan().maxScore()))
                        .stream()
                        .map(excess -> student.student().label() + " is " + excess));
    Stream<String> outdated =
        results.standings().stream()
            .flatMap(
                standing ->
                    standing.changesInDoubt().stream()
                        .map(doubt -> standing.student().label() + ": " + doubt));
    List<String> warnings = Stream.of(outdated, leftOut, excesses).flatMap(some -> some).toList();
    if (!warnings.isEmpty() && visit.word("anyway").isEmpty()) {
      throw new Refusal(
          409,
          String.join("\n", warnings)
              + "\nto have the file all the same, go back and tick 'despite warnings'");
    }
    visit.download(
        sheet.platform().fileName(), CSV, out -> ClassFiles.writeImportFile(marks, sheet, out));
  }

  private static ImportSheet sheet(Visit visit) {
    String typed = visit.word("platform").orElse("");
    ImportSheet.Platform platform =
        Stream.of(ImportSheet.Platform.values())
            .filter(known -> known.name().equalsIgnoreCase(typed))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        422, "choose canvas, moodle, blackboard or brightspace as the platform"));
    Optional<Data> export =
        Optional.ofNullable(visit.http().uploadedFile("sheet"))
            .filter(file -> file.size() > 0)
            .map(file -> file::content);
    return visit
        .course()
        .roster()
        .importSheet(platform, export, visit.word("column"), visit.edition().assignment());
  }

  private static ClassResults results(Visit visit) {
    Edition edition = visit.edition();
    return new ClassResults(visit.site().details(), edition, visit.standings(edition).all(false));
  }
}
