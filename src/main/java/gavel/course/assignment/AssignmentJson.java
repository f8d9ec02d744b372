package gavel.course.assignment;

import gavel.base.Json;
import gavel.judge.result.ResultJson;
import gavel.judge.result.SubmissionResult;
import java.math.BigDecimal;

/** One student's results as the JSON object that {@code check --format json} prints. */
public final class AssignmentJson {
  private AssignmentJson() {}

  public static String of(AssignmentResult result) {
    return Json.result(
        json -> {
          json.writeStringField("assignment", result.name());
          json.writeNumberField(
              "score", result.score().map(BigDecimal::stripTrailingZeros).orElse(null));
          json.writeNumberField("maxScore", result.maxScore().stripTrailingZeros());
          json.writeArrayFieldStart("results");
          for (SubmissionResult task : result.tasks()) {
            json.writeStartObject();
            ResultJson.writeSubmission(task, json);
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}
