package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Json;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Problem;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** What {@code list} and {@code show} tell scripts about a problem. */
public final class ProblemJson {
  private ProblemJson() {}

  public static void writeFields(Problem problem, JsonGenerator json) throws IOException {
    Limits limits = problem.limits().usual();
    json.writeStringField("id", problem.id());
    json.writeStringField("name", problem.name());
    Json.writeTexts(json, "aliases", problem.aliases());
    json.writeNumberField(
        "timeLimitMs",
        problem.limits().needsDerivation() ? null : BigDecimal.valueOf(limits.time().toMillis()));
    json.writeNumberField("memoryLimitKb", limits.memory().toKilobytes());
    json.writeNumberField("maxScore", problem.scoring().isBounded() ? problem.maxScore() : null);
    json.writeNumberField("testCount", problem.testNames().size());
  }

  public static String of(Problem problem, List<PreparedTest> samples) {
    return Json.result(
        json -> {
          writeFields(problem, json);
          json.writeStringField("statement", problem.statement().map(Data::text).orElse(null));
          json.writeArrayFieldStart("samples");
          for (PreparedTest sample : samples) {
            json.writeStartObject();
            json.writeStringField("name", sample.name());
            json.writeStringField("input", ProblemText.head(sample.input()));
            json.writeStringField("answer", ProblemText.head(sample.answer()));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}
