package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Json;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.Task;
import gavel.judge.result.SubmissionResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Classroom 50's result.json, schema classroom50/result/v1: a row for each problem. */
public final class Classroom50Report {
  /** Fields that say whose result it is, and the variable in which the runner gives each. */
  private static final List<Map.Entry<String, String>> IDENTITY =
      List.of(
          Map.entry("classroom", "CLASSROOM"),
          Map.entry("assignment", "ASSIGNMENT"),
          Map.entry("owner", "USERNAME"),
          Map.entry("submission", "SUBMISSION_TAG"),
          Map.entry("commit", "COMMIT_URL"),
          Map.entry("release", "RELEASE_URL"));

  private Classroom50Report() {}

  /** Refuses a run whose result Classroom 50 could not take. */
  public static void check(List<Task> tasks, Map<String, String> environment) {
    List<String> unset =
        IDENTITY.stream()
            .map(Map.Entry::getValue)
            .filter(name -> environment.getOrDefault(name, "").isBlank())
            .toList();
    if (!unset.isEmpty()) {
      throw new BadInputException(
          "the classroom50 report needs variables that Classroom 50's runner sets: "
              + String.join(", ", unset));
    }
    for (Task task : tasks) {
      if (task.weight().stripTrailingZeros().scale() > 0) {
        throw new BadInputException(
            "Classroom 50 takes whole points, but "
                + task.problem().id()
                + " is worth "
                + Decimals.plain(task.weight())
                + "; give it a whole 'weight' in an assignment");
      }
    }
  }

  /**
   * Empty if there is no score, which the schema cannot express. The runner treats a missing file
   * as an error.
   */
  static Optional<String> of(Feedback feedback, Map<String, String> environment, Instant now) {
    AssignmentResult result = feedback.result();
    return result
        .score()
        .map(any -> Json.object(json -> fields(result, environment, now, json)) + "\n");
  }

  private static void fields(
      AssignmentResult result, Map<String, String> environment, Instant now, JsonGenerator json)
      throws IOException {
    json.writeStringField("schema", "classroom50/result/v1");
    for (Map.Entry<String, String> field : IDENTITY) {
      json.writeStringField(field.getKey(), environment.get(field.getValue()));
    }
    json.writeStringField(
        "assignment_type", environment.getOrDefault("ASSIGNMENT_TYPE", "individual"));
    json.writeStringField(
        "review", environment.getOrDefault("REVIEW_URL", environment.get("COMMIT_URL")));
    // The runner replaces this with the commit's date.
    json.writeStringField("datetime", now.truncatedTo(ChronoUnit.SECONDS).toString());
    json.writeNumberField("score", whole(result.score().orElseThrow()));
    json.writeNumberField("max-score", whole(result.maxScore()));
    rows(result, json);
  }

  /** Rounding the running total makes the rows add up to the total, which is rounded only once. */
  private static void rows(AssignmentResult result, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("tests");
    BigDecimal before = BigDecimal.ZERO;
    for (SubmissionResult task : result.tasks()) {
      BigDecimal points = task.points().orElseThrow();
      json.writeStartObject();
      json.writeStringField("test-name", Words.line(task.problem()) + ": " + Words.outcome(task));
      json.writeBooleanField("passed", AssignmentResult.isAccepted(task));
      json.writeNumberField("score", whole(before.add(points)).subtract(whole(before)));
      json.writeNumberField("max-score", whole(task.weight()));
      json.writeNumberField("exact-score", points.stripTrailingZeros());
      json.writeEndObject();
      before = before.add(points);
    }
    json.writeEndArray();
  }

  private static BigDecimal whole(BigDecimal points) {
    return points.setScale(0, RoundingMode.HALF_UP);
  }
}
