package gavel.report;

import gavel.course.assignment.Feedback;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The files that {@code --report} writes. None of them shows a hidden test's content. */
public enum ReportKind {
  JUNIT,
  HTML,
  MARKDOWN,
  GRADESCOPE,
  CLASSROOM50,
  CODEQUALITY;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Empty if this kind has no way to say that there is no score. */
  public Optional<String> render(Feedback feedback, Map<String, String> environment) {
    return switch (this) {
      case JUNIT -> Optional.of(JunitXml.of(feedback.result().name(), JunitSuite.of(feedback)));
      case HTML -> Optional.of(ResultPage.of(feedback).html());
      case MARKDOWN -> Optional.of(MarkdownReport.of(feedback, MarkdownReport.LARGEST.bytes()));
      case GRADESCOPE -> Optional.of(GradescopeReport.of(feedback));
      case CLASSROOM50 -> Classroom50Report.of(feedback, environment, Instant.now());
      case CODEQUALITY ->
          Optional.of(
              CodeQualityReport.of(
                  feedback, Path.of(environment.getOrDefault("CI_PROJECT_DIR", ""))));
    };
  }
}
