package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.author.stress.Counterexample;
import gavel.author.stress.SearchResult;
import gavel.author.stress.SearchResult.Differences;
import gavel.author.stress.StoredTests;
import gavel.author.stress.Stress;
import gavel.base.Json;
import gavel.judge.tools.Inputs;
import gavel.problem.Verdict;
import gavel.problem.shape.Sizes;
import gavel.run.Build;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code stress} prints as JSON. Every failure has a {@code counterexample}, even one with no
 * input to show, so that a script which reads only that field never takes a failure for a pass.
 */
public final class StressJson {
  private record Failure(
      Optional<Counterexample> example, Verdict verdict, String message, StressDoubts doubts) {}

  private StressJson() {}

  public static String of(Stress.Examination result, long seed) {
    Optional<Failure> failure =
        result
            .search()
            .failure()
            .map(StressJson::shown)
            .or(() -> result.stored().failure().map(StressJson::hidden));
    return write(result.search(), result.stored(), seed, failure);
  }

  private static Failure shown(SearchResult.ConfirmedFailure failure) {
    Counterexample example = failure.example();
    StressDoubts doubts = new StressDoubts(failure.doubts(), failure.differences());
    return new Failure(
        Optional.of(example), example.verdict(), example.evidence().message(), doubts);
  }

  private static Failure hidden(StoredTests.Failure test) {
    StressDoubts doubts = new StressDoubts(test.doubts(), Differences.NONE);
    return new Failure(Optional.empty(), test.verdict(), Words.HIDDEN, doubts);
  }

  public static String of(Build.Failed failure, long seed) {
    return write(
        SearchResult.unsearched(0, Inputs.LARGEST_SIZE, Duration.ZERO),
        StoredTests.Result.NONE,
        seed,
        Optional.of(
            new Failure(
                Optional.empty(),
                Verdict.CE,
                failure.messages(),
                new StressDoubts(List.of(), Differences.NONE))));
  }

  private static String write(
      SearchResult search, StoredTests.Result stored, long seed, Optional<Failure> failure) {
    // After a failure, what else was passed depends on the number of jobs.
    Sizes covered = search.failure().isPresent() ? Sizes.NONE : search.coverage().sizes();
    return Json.result(
        json -> {
          json.writeNumberField("runs", search.runs());
          json.writeNumberField("seed", seed);
          json.writeNumberField("maxSize", search.maxSize());
          json.writeFieldName("counterexample");
          if (failure.isPresent()) {
            write(failure.get(), json);
          } else {
            json.writeNull();
          }
          json.writeNumberField("unusable", search.coverage().unusable());
          json.writeNumberField("passedTests", stored.passed());
          json.writeStringField(
              "failedTest", stored.failure().map(StoredTests.Failure::test).orElse(null));
          json.writeArrayFieldStart("sizes");
          for (Map.Entry<String, Sizes.Span> size : covered.spans().entrySet()) {
            json.writeStartObject();
            json.writeStringField("name", size.getKey());
            json.writeNumberField("least", size.getValue().least());
            json.writeNumberField("most", size.getValue().most());
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  private static void write(Failure failure, JsonGenerator json) throws IOException {
    Optional<Counterexample> example = failure.example();
    StressDoubts doubts = failure.doubts();
    json.writeStartObject();
    json.writeStringField("input", example.map(Counterexample::input).orElse(null));
    json.writeStringField("expected", example.map(one -> one.expected().text()).orElse(null));
    json.writeStringField("output", example.map(Counterexample::output).orElse(null));
    json.writeStringField("warning", doubts.illegality().orElse(null));
    json.writeStringField("verdict", failure.verdict().name());
    json.writeStringField("message", failure.message());
    json.writeBooleanField("certain", doubts.doubts().isEmpty());
    Json.writeTexts(json, "notes", doubts.sentences());
    json.writeStringField(
        "largerInput", doubts.differences().fallback().map(Counterexample::input).orElse(null));
    json.writeEndObject();
  }
}
