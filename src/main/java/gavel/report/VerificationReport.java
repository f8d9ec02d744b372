package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.author.Check;
import gavel.author.Check.Conclusion;
import gavel.author.Timing;
import gavel.author.Verification;
import gavel.core.Durations;
import gavel.core.Json;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code verify} prints. */
public record VerificationReport(Verification result) {
  public String text(Ink ink) {
    Table table = new Table("lll");
    for (Check check : result.checks()) {
      table.row(
          ink.as(Finding.Kind.of(check.status()), check.status().label()),
          Words.line(check.subject()),
          Words.line(check.detail()));
    }
    String proposal =
        result
            .slowest()
            .map(
                slowest ->
                    "Proposed time limit: %s (at least %s times the slowest accepted run)\n"
                        .formatted(Durations.format(slowest.proposedLimit()), Timing.HEADROOM))
            .orElse("");
    return table
        + "\n"
        + proposal
        + ink.as(Finding.Kind.of(result.conclusion()), conclusion())
        + "\n";
  }

  private String conclusion() {
    String state =
        switch (result.conclusion()) {
          case FAILED -> " is not sound";
          case ERROR -> " could not be verified";
          case OK, SKIPPED, WARNING -> " is sound";
        };
    String counts =
        Stream.of(Conclusion.FAILED, Conclusion.ERROR, Conclusion.WARNING, Conclusion.SKIPPED)
            .filter(status -> result.count(status) > 0)
            .map(this::counted)
            .collect(Collectors.joining(", "));
    return "Problem "
        + Words.line(result.problem())
        + state
        + (counts.isEmpty() ? "" : ": " + counts);
  }

  private String counted(Conclusion status) {
    return status == Conclusion.ERROR || status == Conclusion.WARNING
        ? Words.count(result.count(status), status.label())
        : result.count(status) + " " + status.label();
  }

  public String json() {
    return Json.result(
        json -> {
          json.writeStringField("problem", result.problem());
          json.writeStringField("status", result.conclusion().label());
          json.writeArrayFieldStart("checks");
          for (Check check : result.checks()) {
            json.writeStartObject();
            json.writeStringField("status", check.status().label());
            json.writeStringField("subject", check.subject());
            json.writeStringField("detail", check.detail());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeFieldName("slowest");
          if (result.slowest().isPresent()) {
            write(result.slowest().get(), json);
          } else {
            json.writeNull();
          }
        });
  }

  private static void write(Timing slowest, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("solution", slowest.solution());
    json.writeStringField("test", slowest.test());
    json.writeNumberField("cpuMs", slowest.cpuTime().toMillis());
    json.writeNumberField("limitMs", slowest.limit().toMillis());
    json.writeNumberField("proposedLimitMs", slowest.proposedLimit().toMillis());
    json.writeEndObject();
  }
}
