package gavel.course.assignment;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Json;
import gavel.judge.result.ResultJson;
import gavel.judge.result.SubmissionResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One student's results as the JSON object that {@code check --format json} prints. */
public final class AssignmentJson {
  private AssignmentJson() {}

  public static String of(AssignmentResult result) {
    return Json.result(json -> writeFields(result, json));
  }

  /** Writes into an object that is open, so that the caller can add fields of its own. */
  public static void writeFields(AssignmentResult result, JsonGenerator json) throws IOException {
    json.writeStringField("assignment", result.name());
    json.writeNumberField("score", result.score().map(BigDecimal::stripTrailingZeros).orElse(null));
    json.writeNumberField("maxScore", result.maxScore().stripTrailingZeros());
    if (!result.byHand().isEmpty()) {
      writeByHand(result.byHand(), mark -> Optional.empty(), json);
    }
    json.writeArrayFieldStart("results");
    for (SubmissionResult task : result.tasks()) {
      json.writeStartObject();
      ResultJson.writeSubmission(task, json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** The field "byHand". A mark's score is null until it is {@code given}. */
  public static void writeByHand(
      List<HandMark> marks, Function<HandMark, Optional<BigDecimal>> given, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart("byHand");
    for (HandMark mark : marks) {
      json.writeStartObject();
      json.writeStringField("name", mark.name());
      json.writeNumberField(
          "score", given.apply(mark).map(BigDecimal::stripTrailingZeros).orElse(null));
      json.writeNumberField("maxScore", mark.maxScore().stripTrailingZeros());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
