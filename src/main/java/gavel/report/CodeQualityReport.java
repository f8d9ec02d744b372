package gavel.report;

import gavel.base.Json;
import gavel.base.store.Key;
import gavel.course.assignment.Feedback;
import gavel.judge.result.SubmissionResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** GitLab's Code Quality report, which pins findings to the lines of a merge request. */
final class CodeQualityReport {
  private CodeQualityReport() {}

  static String of(Feedback feedback, Path workspace) {
    List<String> issues = new ArrayList<>();
    for (SubmissionResult task : feedback.result().tasks()) {
      for (Finding finding : Annotations.findings(task)) {
        Annotations.fileOf(task, finding, workspace)
            .filter(file -> Annotations.hasALine(task, finding))
            .ifPresent(file -> issues.add(issue(finding, file, issues.size())));
      }
    }
    return "[" + String.join(",\n", issues) + "]\n";
  }

  /** GitLab shows only one of several issues that have the same fingerprint. */
  private static String issue(Finding finding, String file, int number) {
    return Json.object(
        json -> {
          json.writeStringField("check_name", finding.title());
          json.writeStringField("description", finding.summary());
          json.writeStringField("fingerprint", Key.of(file, finding.summary(), "" + number).hex());
          json.writeStringField(
              "severity", finding.kind() == Finding.Kind.FAILED ? "major" : "minor");
          json.writeObjectFieldStart("location");
          json.writeStringField("path", file);
          json.writeObjectFieldStart("lines");
          json.writeNumberField("begin", finding.line().orElseThrow().line());
          json.writeEndObject();
          json.writeEndObject();
        });
  }
}
