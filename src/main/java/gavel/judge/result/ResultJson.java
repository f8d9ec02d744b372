package gavel.judge.result;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.ByteSize;
import gavel.base.Json;
import gavel.problem.Award;
import gavel.run.Build;
import gavel.run.sandbox.Usage;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A result as the JSON object that {@code grade --format json} prints. */
public final class ResultJson {
  private ResultJson() {}

  public static String of(GradeResult result) {
    return Json.object(json -> writeFields(result, json));
  }

  /**
   * The fields of {@code grade}, whether or not there was work to grade, and those that {@code
   * check} adds.
   */
  public static void writeSubmission(SubmissionResult task, JsonGenerator json) throws IOException {
    if (task instanceof SubmissionResult.Graded graded) {
      writeFields(graded.result(), json);
    } else {
      json.writeNumberField("format", Json.FORMAT);
      json.writeStringField("problem", task.problem());
      json.writeNullField("submission");
      json.writeNullField("verdict");
      json.writeNumberField("score", 0);
      json.writeNumberField("maxScore", task.maxScore());
      json.writeStringField("message", ((SubmissionResult.Ungraded) task).handin().reason());
      json.writeArrayFieldStart("tests");
      json.writeEndArray();
    }
    Json.writeTexts(json, "doubts", task.doubts());
    json.writeStringField("status", task.status().label());
    json.writeNumberField("points", task.points().map(BigDecimal::stripTrailingZeros).orElse(null));
    json.writeNumberField("weight", task.weight().stripTrailingZeros());
  }

  /** Writes into an object that is open, so that the caller can add fields of its own. */
  public static void writeFields(GradeResult result, JsonGenerator json) throws IOException {
    json.writeNumberField("format", Json.FORMAT);
    json.writeStringField("problem", result.problem());
    json.writeStringField("submission", result.submission());
    json.writeStringField("verdict", result.verdict().name());
    json.writeNumberField("score", result.score().orElse(null));
    json.writeNumberField("maxScore", result.unbounded() ? null : result.maxScore());
    json.writeStringField("language", result.language());
    json.writeStringField("sandbox", result.sandbox());
    Json.writeTexts(json, "unenforced", result.unenforced());
    json.writeNumberField("timeLimitMs", result.limits().time().toMillis());
    json.writeNumberField("memoryLimitKb", result.limits().memory().toKilobytes());
    json.writeStringField(
        "message",
        result
            .judgeError()
            .or(() -> result.compileFailure().map(Build.Failed::messages))
            .orElse(null));
    Json.writeTexts(
        json, "hints", result.compileFailure().map(Build.Failed::hints).orElse(List.of()));
    if (result.withheld() > 0) {
      json.writeNumberField("withheld", result.withheld());
    }
    json.writeArrayFieldStart("tests");
    for (TestResult test : result.tests()) {
      json.writeStartObject();
      writeFields(test, json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeFields(TestResult test, JsonGenerator json) throws IOException {
    Optional<Outcome.Judged> judged =
        test.outcome() instanceof Outcome.Judged outcome ? Optional.of(outcome) : Optional.empty();
    Optional<Usage> usage =
        judged
            .map(Outcome.Judged::usage)
            .filter(used -> !test.group().hidden() || !used.equals(Usage.NONE));
    json.writeStringField("name", test.name());
    json.writeStringField("group", test.group().name());
    json.writeStringField("verdict", test.verdict().name());
    writeFigure("cpuMs", usage.flatMap(Usage::cpuTime).map(Duration::toMillis), json);
    writeFigure("wallMs", usage.map(Usage::wallTime).map(Duration::toMillis), json);
    writeFigure("memoryKb", usage.flatMap(Usage::peakMemory).map(ByteSize::toKilobytes), json);
    json.writeBooleanField("counted", test.counted());
    json.writeBooleanField("closeCall", test.outcome().margin() != Margin.CLEAR);
    json.writeStringField("runner", judged.map(outcome -> outcome.runner().label()).orElse(null));
    json.writeStringField("message", test.outcome().message().orElse(null));
    Json.writeTexts(json, "hints", test.hints());
    Optional<Award> award = test.outcome().award();
    json.writeNumberField(
        "checkerPoints", award.filter(given -> !given.isShare()).map(Award::amount).orElse(null));
    json.writeNumberField(
        "checkerShare", award.filter(Award::isShare).map(Award::amount).orElse(null));
    if (!test.remarks().isEmpty()) {
      writeRemarks(test.remarks(), json);
    }
    writePlace(test.evidence().flatMap(Evidence::fault), json);
    if (test.smallInput().isPresent()) {
      writeSmallInput(test.smallInput().get(), json);
    }
  }

  private static void writePlace(Optional<Evidence.Remark> fault, JsonGenerator json)
      throws IOException {
    if (fault.isPresent()) {
      json.writeObjectFieldStart("place");
      json.writeStringField("file", fault.get().line().file());
      json.writeNumberField("line", fault.get().line().line());
      json.writeEndObject();
    }
  }

  private static void writeSmallInput(Clue.SmallInput small, JsonGenerator json)
      throws IOException {
    json.writeObjectFieldStart("smallInput");
    json.writeStringField("input", small.evidence().input().text());
    json.writeStringField("verdict", small.verdict().name());
    json.writeStringField("message", small.evidence().message());
    writePlace(small.evidence().fault(), json);
    json.writeEndObject();
  }

  private static void writeRemarks(List<Evidence.Remark> remarks, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart("findings");
    for (Evidence.Remark remark : remarks) {
      json.writeStartObject();
      json.writeStringField("file", remark.line().file());
      json.writeNumberField("line", remark.line().line());
      json.writeNumberField("column", remark.column());
      json.writeStringField("message", remark.message());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeFigure(String name, Optional<Long> figure, JsonGenerator json)
      throws IOException {
    json.writeNumberField(name, figure.map(BigDecimal::valueOf).orElse(null));
  }
}
