package gavel.report.classroom;

import gavel.course.marks.ClassMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Roster;
import gavel.course.roster.Student;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** The students' pages, named as Moodle's "Upload multiple feedback files in a zip" wants them. */
record FeedbackZip(ClassMarks marks, ImportSheet worksheet, OutputFolder folder) {
  static final String NAME = "moodle-feedback.zip";

  /** Fixed, so that the same pages give the same bytes. */
  private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

  /** The page that all members of a team get, in the output folder. */
  static String pageOf(String teamId) {
    return OutputFolder.TEAM_PAGES + "/" + teamId + ".html";
  }

  /** In a team assignment Moodle reads each number as a team's, and else as a participant's. */
  void writeTo(OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      if (worksheet.teams().isEmpty()) {
        addStudents(zip);
      }
      for (ImportSheet.Team team : worksheet.teams()) {
        // A shard has the pages of some teams only.
        if (Files.exists(folder.newest(pageOf(team.id())))) {
          add(
              zip,
              team.name().replaceAll("[^\\p{L}\\p{M}\\p{N} -]", " "),
              team.id(),
              pageOf(team.id()));
        }
      }
    }
  }

  private void addStudents(ZipOutputStream zip) throws IOException {
    Map<String, String> ids = new HashMap<>();
    worksheet
        .lines()
        .forEach(
            line ->
                Roster.participant(line.cells().get(0).strip())
                    .ifPresent(id -> ids.put(line.student(), id)));
    for (StudentMarks row : marks.students()) {
      Student student = row.student();
      String id = ids.get(student.label());
      if (id != null
          && (student.handedIn()
              || ImportFile.hasAMark(row)
              || !row.circumstances().comment().isEmpty())) {
        add(
            zip,
            FilenameUtils.removeExtension(student.page()),
            id,
            OutputFolder.PAGES + "/" + student.page());
      }
    }
  }

  private void add(ZipOutputStream zip, String name, String id, String page) throws IOException {
    // Moodle splits the name at underscores. Before 4.1 it needs the last one.
    ZipEntry entry =
        new ZipEntry(name.replace('_', ' ') + "_" + id + "_assignsubmission_file_/feedback.html");
    entry.setTimeLocal(DATE);
    zip.putNextEntry(entry);
    Files.copy(folder.newest(page), zip);
  }
}
