package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.Json;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.Marks;
import gavel.course.batch.OutputFolder;
import gavel.course.batch.TaskMarks;
import gavel.course.roster.ImportSheet;
import gavel.store.Data;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Stream;

/** Writes the staff's files. A single run and a merge both end here, so theirs are the same. */
public final class ClassFiles {
  static final String GRADEBOOK = "gradebook.csv";
  static final String INDEX = "index.html";
  private static final String RESULTS = "results.json";

  private ClassFiles() {}

  /** Whether a batch may write or remove a file of this name, in any letter case. */
  public static boolean isOwn(String name) {
    return Stream.concat(
            Stream.of(GRADEBOOK, INDEX, RESULTS),
            Stream.of(ImportSheet.Platform.values()).map(ImportSheet.Platform::fileName))
        .anyMatch(name::equalsIgnoreCase);
  }

  public static void write(ClassMarks marks, OutputFolder out) {
    out.write(GRADEBOOK, file -> Csv.write(Gradebook.rows(marks), file));
    ImportSheet sheet = marks.plan().importSheet();
    if (sheet != null) {
      out.write(sheet.platform().fileName(), new ImportFile(marks, sheet)::writeTo);
    }
    out.write(RESULTS, file -> writeResults(marks, file));
    out.write(INDEX, Data.of(new ClassPage(marks).html())::writeTo);
  }

  /** One object, with a line for each student and problem. */
  public static void writeResults(ClassMarks marks, OutputStream out) throws IOException {
    out.write(("{\"format\":" + Json.FORMAT + ",\"results\":[").getBytes(UTF_8));
    String separator = "\n";
    for (Marks student : marks.students()) {
      for (TaskMarks task : student.tasks()) {
        out.write((separator + task.json()).getBytes(UTF_8));
        separator = ",\n";
      }
    }
    out.write("\n]}\n".getBytes(UTF_8));
  }
}
