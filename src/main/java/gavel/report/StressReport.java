package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.core.Durations;
import gavel.core.Json;
import gavel.core.SafeText;
import gavel.prepare.Inputs;
import gavel.problem.Verdict;
import gavel.program.Build;
import gavel.stress.Counterexample;
import gavel.stress.HuntResult;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What {@code stress} prints.
 *
 * @param from the test that was shrunk in place of a search
 * @param guessed whether the inputs came from a guessed shape
 * @param replay the command that finds the same input again, if there is one
 */
public record StressReport(
    HuntResult result, long seed, Optional<String> from, boolean guessed, Optional<String> replay) {
  public String text(Ink ink) {
    if (result.find().isEmpty()) {
      return ink.as(Finding.Kind.PASSED, "No failure")
          + from.map(test -> " on " + Words.line(test) + ", so there is nothing to shrink\n")
              .orElseGet(this::searched);
    }
    HuntResult.Find find = result.find().get();
    String title =
        find.example().verdict().words()
            + " on "
            + from.map(Words::line).orElse("run " + result.runs())
            + shrinking(find);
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
        + warning(find)
            .map(text -> ink.as(Finding.Kind.ADVICE, SafeText.escapeLine(text)) + "\n")
            .orElse("")
        + caveat(find.shrinking())
        + (cut ? "To see all of it, add --format json or --save --out DIR.\n" : "")
        + replay
            .map(line -> "Replay: " + SafeText.escapeLine(line))
            .orElse(
                "The generator ignores its seed, so this cannot be replayed; --save --out DIR keeps what is found.")
        + "\n";
  }

  private String searched() {
    return " in %s (seed %s, %s%s)\n"
            .formatted(
                Words.count(result.runs(), "run"),
                seed,
                result.maxSize() < Inputs.LARGEST_SIZE
                    ? "--max-size " + result.maxSize() + ", "
                    : "",
                Durations.format(result.searchTime()))
        + (guessed
            ? "The inputs kept to a guessed shape. An overflow may need larger values: widen its bounds, and give it with --shape.\n"
            : "");
  }

  private static Optional<String> warning(HuntResult.Find find) {
    return find.doubt()
        .map(
            doubt ->
                "This input may be illegal: "
                    + switch (doubt) {
                      case GUESSED_SHAPE -> "its shape is a guess";
                      case EDITED -> "it was edited to make it smaller";
                    }
                    + ", and no validator has checked it."
                    + (find.brokenPatterns().isEmpty()
                        ? ""
                        : " Unlike the tests, it need not keep to this: "
                            + String.join("; ", find.brokenPatterns())
                            + "."));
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
      case OUT_OF_TIME ->
          "Shrinking ran out of time, so a smaller input may fail too; --duration gives it longer.\n";
      case SIZES_ONLY -> "With an 'input' shape or a validator, this could be shrunk further.\n";
    };
  }

  public String json() {
    return Json.object(
        json -> {
          start(json, result.runs(), seed, result.maxSize());
          if (result.find().isEmpty()) {
            json.writeNull();
            return;
          }
          Counterexample example = result.find().get().example();
          json.writeStartObject();
          json.writeStringField("input", example.input());
          json.writeStringField("expected", example.expected().text());
          json.writeStringField("output", example.output());
          json.writeStringField(
              "warning", result.find().flatMap(StressReport::warning).orElse(null));
          end(json, example.verdict(), example.evidence().message());
        });
  }

  /** A script that only asks whether there is a counterexample must not take this for a pass. */
  public static String json(Build.Failed failure, long seed) {
    return Json.object(
        json -> {
          start(json, 0, seed, Inputs.LARGEST_SIZE);
          json.writeStartObject();
          for (String field : List.of("input", "expected", "output", "warning")) {
            json.writeNullField(field);
          }
          end(json, Verdict.CE, failure.messages());
        });
  }

  private static void start(JsonGenerator json, int runs, long seed, int maxSize)
      throws IOException {
    json.writeNumberField("format", Json.FORMAT);
    json.writeNumberField("runs", runs);
    json.writeNumberField("seed", seed);
    json.writeNumberField("maxSize", maxSize);
    json.writeFieldName("counterexample");
  }

  private static void end(JsonGenerator json, Verdict verdict, String message) throws IOException {
    json.writeStringField("verdict", verdict.name());
    json.writeStringField("message", message);
    json.writeEndObject();
  }
}
