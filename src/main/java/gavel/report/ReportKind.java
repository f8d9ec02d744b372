package gavel.report;

import gavel.course.assignment.AssignmentResult;
import java.util.Locale;

/** The files that {@code --report} writes. None of them shows a hidden test's content. */
public enum ReportKind {
  JUNIT,
  HTML,
  MARKDOWN,
  GRADESCOPE;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String render(AssignmentResult result) {
    return switch (this) {
      case JUNIT -> JunitXml.of(result.name(), JunitSuite.of(result));
      case HTML -> ResultPage.of(result).html();
      case MARKDOWN -> MarkdownReport.of(result, MarkdownReport.LARGEST.bytes());
      case GRADESCOPE -> GradescopeReport.of(result);
    };
  }
}
