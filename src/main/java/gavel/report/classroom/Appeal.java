package gavel.report.classroom;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.SafeText;
import gavel.base.store.Data;
import gavel.course.assignment.AssignmentResult;
import gavel.course.batch.Batch;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.LastRun;
import gavel.course.batch.Marks;
import gavel.course.batch.OutputFolder;
import gavel.course.batch.ShardFile;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.Student;
import gavel.report.Ink;
import gavel.report.ResultPage;
import gavel.report.TextReport;
import gavel.report.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * One student, graded again for the staff to look into.
 *
 * @param alone the class with only this student in it
 */
public record Appeal(GradebookRow seat, AssignmentResult result, ClassMarks alone) {
  public static Appeal of(Batch batch, Student student) {
    ClassMarks.Plan plan = batch.plan();
    Map<GradebookRow, AssignmentResult> graded = new ConcurrentHashMap<>();
    List<Marks> marks = batch.run(other -> other.label().equals(student.label()), graded::put);
    Map.Entry<GradebookRow, AssignmentResult> only =
        graded.entrySet().stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "'" + student.label() + "' is a group; name one of its members"));
    return new Appeal(only.getKey(), only.getValue(), new ClassMarks(plan, marks));
  }

  /** The whole class with this student's new row, if the folder holds a run that the row fits. */
  public Optional<ClassMarks> wholeClass(OutputFolder folder) {
    if (Files.exists(folder.root().resolve(ShardFile.NAME))) {
      throw new BadInputException(
          Place.of(folder.root()), "is a shard; give --student the merged folder as --out");
    }
    return LastRun.in(folder.root())
        .flatMap(run -> run.replacing(alone.plan(), alone.students().get(0)));
  }

  /** Writes the page for staff, and returns where it will be. */
  public Path writePage(OutputFolder folder) {
    String page = OutputFolder.APPEALS + "/" + seat.student().page();
    folder.write(page, Data.of(ResultPage.forStaff(seat, result).html())::writeTo);
    return folder.root().resolve(page);
  }

  /** For a terminal, with every failure in full. */
  public String text(Ink ink, Path page) {
    ResultPage staff = ResultPage.forStaff(seat, result);
    return new TextReport(ink).withEveryFailure(result)
        + staff.account().stream().map(line -> "  - " + line + "\n").collect(Collectors.joining())
        + ink.bold("Final score of " + Words.line(seat.student().title()) + ": " + staff.score())
        + "\n\nFor staff  "
        + SafeText.escapeLine(page.toString())
        + "\n";
  }
}
