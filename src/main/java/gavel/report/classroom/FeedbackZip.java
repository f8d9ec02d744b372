package gavel.report.classroom;

import gavel.course.batch.ClassMarks;
import gavel.course.batch.Marks;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Roster;
import gavel.course.roster.Student;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** The students' pages, named as Moodle's "Upload multiple feedback files in a zip" wants them. */
record FeedbackZip(ClassMarks marks, ImportSheet worksheet, Path pages) {
  static final String NAME = "moodle-feedback.zip";

  /** Fixed, so that the same pages give the same bytes. */
  private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

  /** The ids come from the worksheet: in a download, a team's number may be some student's too. */
  void writeTo(OutputStream out) throws IOException {
    Map<String, String> ids = new HashMap<>();
    worksheet
        .lines()
        .forEach(
            line ->
                Roster.participant(line.cells().get(0).strip())
                    .ifPresent(id -> ids.put(line.student(), id)));
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Marks row : marks.students()) {
        Student student = row.student();
        if (ids.containsKey(student.label())
            && (student.handedIn()
                || ImportFile.hasAMark(row)
                || !row.standing().comment().isEmpty())) {
          // Moodle splits the name at underscores. Before 4.1 it needs the last one.
          ZipEntry entry =
              new ZipEntry(
                  FilenameUtils.removeExtension(student.page()).replace('_', ' ')
                      + "_"
                      + ids.get(student.label())
                      + "_assignsubmission_file_/feedback.html");
          entry.setTimeLocal(DATE);
          zip.putNextEntry(entry);
          Files.copy(pages.resolve(student.page()), zip);
        }
      }
    }
  }
}
