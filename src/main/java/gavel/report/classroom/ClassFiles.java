package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Json;
import gavel.base.store.Data;
import gavel.course.assignment.AssignmentJson;
import gavel.course.assignment.Feedback;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.LastRun;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Circumstances;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.ImportSheet;
import gavel.report.ResultPage;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes the files of an output folder. A single run and a merge both use it, so their files are
 * equal.
 */
public final class ClassFiles {

  static final String GRADEBOOK = "gradebook.csv";
  static final String INDEX = "index.html";
  static final String TO_MARK = "to-mark.csv";
  private static final String RESULTS = "results.json";

  private ClassFiles() {}

  /** Whether a batch may write or remove a file of this name, in any letter case. */
  public static boolean isOwn(String name) {
    return Stream.concat(
            Stream.of(GRADEBOOK, INDEX, TO_MARK, RESULTS, FeedbackZip.NAME),
            Stream.of(ImportSheet.Platform.values()).map(ImportSheet.Platform::fileName))
        .anyMatch(name::equalsIgnoreCase);
  }

  /** One student's page and sources. */
  public static void write(GradebookRow row, Feedback feedback, OutputFolder out) {
    out.write(
        OutputFolder.PAGES + "/" + row.student().page(),
        Data.of(ResultPage.of(row, feedback).html())::writeTo);
    if (row.isOwnWork()) {
      SourceCopies.write(row.student(), feedback.result(), out);
    }
    row.moodleTeam()
        .filter(team -> !team.id().isEmpty())
        .ifPresent(
            team ->
                out.write(
                    FeedbackZip.pageOf(team.id()),
                    Data.of(ResultPage.ofTeam(team.name(), feedback).html())::writeTo));
  }

  /** The students' pages must be there already. */
  public static void write(ClassMarks marks, OutputFolder out) {
    out.write(GRADEBOOK, file -> writeGradebook(marks, file));
    if (marks.awaitingMarks() > 0) {
      out.write(TO_MARK, file -> Csv.writeTeachersSheet(marks.plan().sheetToMark(), file));
    }
    ImportSheet sheet = marks.plan().importSheet();
    if (sheet != null) {
      out.write(sheet.platform().fileName(), file -> writeImportFile(marks, sheet, file));
      if (sheet.platform() == ImportSheet.Platform.MOODLE) {
        out.write(FeedbackZip.NAME, new FeedbackZip(marks, sheet, out)::writeTo);
      }
    }
    out.write(RESULTS, file -> writeResults(marks, file));
    out.write(INDEX, Data.of(new ClassPage(marks).html())::writeTo);

    out.write(LastRun.NAME, new LastRun(marks)::writeTo);
  }

  public static void writeGradebook(ClassMarks marks, OutputStream out) throws IOException {
    Csv.write(Gradebook.rows(marks), out);
  }

  public static void writeImportFile(ClassMarks marks, ImportSheet sheet, OutputStream out)
      throws IOException {
    new ImportFile(marks, sheet).writeTo(out);
  }

  /** One object, with a line for each student and problem, and then one for each student. */
  public static void writeResults(ClassMarks marks, OutputStream out) throws IOException {
    out.write(("{\"format\":" + Json.FORMAT + ",\"results\":[").getBytes(UTF_8));
    String separator = "\n";
    for (StudentMarks student : marks.students()) {
      for (ProblemMarks task : student.tasks()) {
        out.write((separator + task.json()).getBytes(UTF_8));
        separator = ",\n";
      }
    }
    out.write(
        marks.students().stream()
            .map(student -> total(marks.plan(), student))
            .collect(Collectors.joining(",\n", "\n],\"students\":[\n", "\n]}\n"))
            .getBytes(UTF_8));
  }

  private static String total(ClassMarks.Plan plan, StudentMarks student) {
    Circumstances circumstances = student.circumstances();
    return Json.object(
        json -> {
          json.writeStringField("student", student.student().label());
          json.writeNumberField(
              "score", student.score().map(BigDecimal::stripTrailingZeros).orElse(null));
          json.writeNumberField(
              "testScore", student.testScore().map(BigDecimal::stripTrailingZeros).orElse(null));
          json.writeStringField("handedIn", StringUtils.trimToNull(circumstances.handedIn()));
          json.writeNumberField("daysLate", circumstances.daysLate());
          json.writeStringField("group", StringUtils.trimToNull(circumstances.group()));
          json.writeStringField("comment", StringUtils.trimToNull(circumstances.comment()));
          Json.writeTexts(
              json,
              "notes",
              Stream.of(circumstances.doubts(), circumstances.changes(), circumstances.facts())
                  .flatMap(List::stream)
                  .toList());
          if (!plan.byHand().isEmpty()) {
            json.writeNumberField("maxScore", plan.maxScore().stripTrailingZeros());
            AssignmentJson.writeByHand(plan.byHand(), circumstances::pointsFor, json);
          }
        });
  }
}
