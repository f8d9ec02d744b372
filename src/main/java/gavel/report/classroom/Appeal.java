package gavel.report.classroom;

import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.core.SafeText;
import gavel.course.assignment.AssignmentResult;
import gavel.course.batch.Batch;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.LastRun;
import gavel.course.batch.Marks;
import gavel.course.batch.OutputFolder;
import gavel.course.batch.ShardFile;
import gavel.course.batch.SourceCopies;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Seat;
import gavel.course.roster.Student;
import gavel.report.Ink;
import gavel.report.ResultPage;
import gavel.report.TextReport;
import gavel.report.Words;
import gavel.store.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One student, graded again for the staff to look into.
 *
 * @param alone the class with only this student in it
 */
public record Appeal(Seat seat, AssignmentResult result, ClassMarks alone) {
  public static Appeal of(Batch batch, Optional<ImportSheet> sheet, Student student) {
    ClassMarks.Plan plan = batch.plan(sheet);
    Map<Seat, AssignmentResult> graded = new ConcurrentHashMap<>();
    List<Marks> marks = batch.run(other -> other.label().equals(student.label()), graded::put);
    Map.Entry<Seat, AssignmentResult> only =
        graded.entrySet().stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "'" + student.label() + "' is a group; name one of its members"));
    return new Appeal(only.getKey(), only.getValue(), new ClassMarks(plan, marks));
  }

  /** Puts the student's new row among the others, if those fit it. Returns the page for staff. */
  public Path record(Path out, Consumer<String> notices) throws IOException {
    Marks fresh = alone.students().get(0);
    Optional<LastRun> last = LastRun.in(out);
    Optional<ClassMarks> whole = last.flatMap(run -> run.replacing(alone.plan(), fresh));
    if (Files.exists(out.resolve(ShardFile.NAME))) {
      throw new BadInputException(
          Place.of(out), "is a shard; give --student the merged folder as --out");
    }
    OutputFolder folder = new OutputFolder(out);
    folder.keepAllBut(name -> whole.isPresent() && SourceCopies.isOf(seat.student(), name));
    String page = OutputFolder.APPEALS + "/" + seat.student().page();
    folder.write(page, Data.of(ResultPage.of(seat, result, true).html())::writeTo);
    if (whole.isPresent()) {
      ClassFiles.write(seat, result, folder);
      ClassFiles.write(whole.get(), folder, notices);
      last.orElseThrow().marks().students().stream()
          .filter(old -> old.student().page().equals(seat.student().page()))
          .findFirst()
          .ifPresent(
              old ->
                  notices.accept(
                      "the gradebook had "
                          + Words.score(old.score(), alone.plan().maxScore())
                          + " for "
                          + seat.student().label()
                          + ", and now has "
                          + Words.score(fresh.score(), alone.plan().maxScore())));
    } else {
      notices.accept(
          "no gradebook is changed, as "
              + out
              + " holds no run of the whole class on these tests with this student");
    }
    folder.finish();
    return out.resolve(page);
  }

  /** For a terminal, with every failure in full. */
  public String text(Ink ink, Path page) {
    ResultPage staff = ResultPage.of(seat, result, true);
    return new TextReport(ink).withEveryFailure(result)
        + staff.account().stream().map(line -> "  - " + line + "\n").collect(Collectors.joining())
        + ink.bold("Final score of " + Words.line(seat.student().title()) + ": " + staff.score())
        + "\n\nFor staff  "
        + SafeText.escapeLine(page.toString())
        + "\n";
  }
}
