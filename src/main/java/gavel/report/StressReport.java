package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.core.Durations;
import gavel.core.Json;
import gavel.core.SafeText;
import gavel.problem.Verdict;
import gavel.program.Build;
import gavel.stress.Counterexample;
import gavel.stress.HuntResult;
import java.io.IOException;
import java.util.List;

/** What {@code stress} prints. {@code replay} is the command that finds the same input again. */
public record StressReport(HuntResult result, long seed, String replay) {
  public String text(Ink ink) {
    if (result.find().isEmpty()) {
      return "%s in %s (seed %s, %s)\n"
          .formatted(
              ink.as(Finding.Kind.PASSED, "No failure"),
              Words.count(result.runs(), "run"),
              seed,
              Durations.format(result.searchTime()));
    }
    HuntResult.Find find = result.find().get();
    String title = find.example().verdict().words() + " on run " + result.runs() + shrinking(find);
    Finding finding =
        Finding.of(
            Finding.Kind.FAILED,
            title,
            find.example().evidence(),
            find.example().evidence().hints(),
            Panel.Size.TERMINAL);
    boolean cut =
        finding.panels().stream().anyMatch(panel -> panel.cutBefore() || panel.cutAfter());
    return new FindingText(ink).of(finding)
        + "\n"
        + caveat(find.shrinking())
        + (cut ? "To see all of it, add --format json or --save --out DIR.\n" : "")
        + "Replay: "
        + SafeText.escapeLine(replay)
        + "\n";
  }

  private static String shrinking(HuntResult.Find find) {
    int length = find.example().input().length();
    return length < find.firstLength()
        ? ", shrunk from " + find.firstLength() + " to " + Words.count(length, "character")
        : "";
  }

  private static String caveat(HuntResult.Shrinking shrinking) {
    return switch (shrinking) {
      case COMPLETE -> "";
      case OUT_OF_TIME -> "Shrinking ran out of time, so a smaller input may fail too.\n";
      case SIZES_ONLY -> "With an 'input' shape or a validator, this could be shrunk further.\n";
    };
  }

  public String json() {
    return Json.object(
        json -> {
          start(json, result.runs(), seed);
          if (result.find().isEmpty()) {
            json.writeNull();
            return;
          }
          Counterexample example = result.find().get().example();
          json.writeStartObject();
          json.writeStringField("input", example.input());
          json.writeStringField("expected", example.expected().text());
          json.writeStringField("output", example.output());
          end(json, example.verdict(), example.evidence().message());
        });
  }

  /** A script that only asks whether there is a counterexample must not take this for a pass. */
  public static String json(Build.Failed failure, long seed) {
    return Json.object(
        json -> {
          start(json, 0, seed);
          json.writeStartObject();
          for (String field : List.of("input", "expected", "output")) {
            json.writeNullField(field);
          }
          end(json, Verdict.CE, failure.messages());
        });
  }

  private static void start(JsonGenerator json, int runs, long seed) throws IOException {
    json.writeNumberField("format", Json.FORMAT);
    json.writeNumberField("runs", runs);
    json.writeNumberField("seed", seed);
    json.writeFieldName("counterexample");
  }

  private static void end(JsonGenerator json, Verdict verdict, String message) throws IOException {
    json.writeStringField("verdict", verdict.name());
    json.writeStringField("message", message);
    json.writeEndObject();
  }
}
