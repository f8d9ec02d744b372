package gavel.report.classroom;

import gavel.base.SafeText;
import gavel.base.store.Data;
import gavel.course.assignment.AssignmentResult;
import gavel.course.roster.GradebookRow;
import gavel.report.Ink;
import gavel.report.ResultPage;
import gavel.report.TextReport;
import gavel.report.Words;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** What the staff read after one student was graded again. It shows hidden tests. */
public record AppealReport(GradebookRow row, AssignmentResult result) {
  public void writePage(OutputFolder folder) {
    folder.write(page(), Data.of(ResultPage.forStaff(row, result).html())::writeTo);
  }

  /** For a terminal, with every failure in full. */
  public String text(Ink ink, Path outputFolder) {
    ResultPage staff = ResultPage.forStaff(row, result);
    return new TextReport(ink).withEveryFailure(result)
        + staff.scoreNotes().stream()
            .map(line -> "  - " + line + "\n")
            .collect(Collectors.joining())
        + ink.bold("Final score of " + Words.line(row.student().title()) + ": " + staff.score())
        + "\n\nFor staff  "
        + SafeText.escapeLine(outputFolder.resolve(page()).toString())
        + "\n";
  }

  private String page() {
    return OutputFolder.APPEALS + "/" + row.student().page();
  }
}
