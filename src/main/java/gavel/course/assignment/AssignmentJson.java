package gavel.course.assignment;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.core.Json;
import gavel.judge.ResultJson;
import java.io.IOException;
import java.math.BigDecimal;

/** One student's results as the JSON object that {@code check --format json} prints. */
public final class AssignmentJson {
  private AssignmentJson() {}

  public static String of(Assignment assignment, AssignmentResult result) {
    return Json.result(
        json -> {
          json.writeStringField("assignment", result.name());
          json.writeNumberField(
              "score", result.score().map(BigDecimal::stripTrailingZeros).orElse(null));
          json.writeNumberField("maxScore", result.maxScore().stripTrailingZeros());
          json.writeArrayFieldStart("results");
          for (int i = 0; i < result.tasks().size(); i++) {
            json.writeStartObject();
            writeFields(
                result.tasks().get(i), assignment.tasks().get(i).problem().maxScore(), json);
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  /** The fields of {@code grade}, whether or not there was work to grade, and those of the task. */
  public static void writeFields(TaskResult task, BigDecimal maxScore, JsonGenerator json)
      throws IOException {
    if (task instanceof TaskResult.Graded graded) {
      ResultJson.writeFields(graded.result(), json);
    } else {
      json.writeNumberField("format", Json.FORMAT);
      json.writeStringField("problem", task.problem());
      json.writeNullField("submission");
      json.writeNullField("verdict");
      json.writeNumberField("score", 0);
      json.writeNumberField("maxScore", maxScore);
      json.writeStringField("message", ((TaskResult.Ungraded) task).handin().reason());
      json.writeArrayFieldStart("tests");
      json.writeEndArray();
    }
    writeDoubts(task, json);
    json.writeStringField("status", task.status().label());
    json.writeNumberField("points", task.points().map(BigDecimal::stripTrailingZeros).orElse(null));
    json.writeNumberField("weight", task.weight().stripTrailingZeros());
  }

  public static void writeDoubts(TaskResult task, JsonGenerator json) throws IOException {
    Json.writeTexts(json, "doubts", task.doubts());
  }
}
