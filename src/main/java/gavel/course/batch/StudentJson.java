package gavel.course.batch;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.core.Json;
import gavel.course.assignment.TaskResult;
import gavel.course.roster.Student;
import gavel.judge.ResultJson;
import java.io.IOException;
import java.math.BigDecimal;

/** An entry of results.json: what {@code grade} prints, and whose it is. */
final class StudentJson {
  private StudentJson() {}

  static String entry(Student student, TaskResult task, BigDecimal maxScore) {
    return Json.object(
        json -> {
          json.writeStringField("student", student.label());
          json.writeStringField("id", student.id().isEmpty() ? null : student.id());
          json.writeBooleanField("late", student.late());
          json.writeStringField("status", task.status().label());
          json.writeNumberField("points", task.points().orElse(null));
          json.writeNumberField("weight", task.weight());
          if (task instanceof TaskResult.Graded graded) {
            ResultJson.writeFields(graded.result(), json);
          } else {
            writeFields((TaskResult.Ungraded) task, maxScore, json);
          }
        });
  }

  private static void writeFields(TaskResult.Ungraded task, BigDecimal maxScore, JsonGenerator json)
      throws IOException {
    json.writeNumberField("format", Json.FORMAT);
    json.writeStringField("problem", task.problem());
    json.writeNullField("submission");
    json.writeNullField("verdict");
    json.writeNumberField("score", 0);
    json.writeNumberField("maxScore", maxScore);
    json.writeStringField("message", task.handin().reason());
    json.writeArrayFieldStart("tests");
    json.writeEndArray();
  }
}
