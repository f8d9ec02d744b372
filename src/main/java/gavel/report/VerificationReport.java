package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.author.Check;
import gavel.author.Check.Conclusion;
import gavel.author.SolutionRow;
import gavel.author.Timing;
import gavel.author.Verification;
import gavel.base.Decimals;
import gavel.base.Durations;
import gavel.base.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What {@code verify} prints. */
public record VerificationReport(Verification result) {
  private static final int MOST_FURTHER_LINES = 30;
  private static final String INDENT = "    ";

  public String text(Ink ink) {
    Table table = new Table("lll");
    for (Check check : result.checks()) {
      List<String> lines = check.detail().stripTrailing().lines().toList();
      table.row(
          ink.as(Finding.Kind.of(check.status()), check.status().label()),
          Words.line(check.subject()),
          Words.line(lines.isEmpty() ? "" : lines.get(0)));
      lines.stream()
          .skip(1)
          .limit(MOST_FURTHER_LINES)
          .forEach(line -> table.row(INDENT + Words.line(line.replace("\t", INDENT))));
      if (lines.size() > 1 + MOST_FURTHER_LINES) {
        table.row(INDENT + "...; --format json has the rest");
      }
    }
    String proposal =
        result
            .slowest()
            .map(
                slowest ->
                    "Proposed time limit: %s (at least %s times the slowest accepted run%s)\n"
                        .formatted(
                            Durations.format(slowest.proposedLimit()),
                            Decimals.plain(slowest.multiplier()),
                            slowest.ownRule().isPresent() ? ", by the package's rule" : ""))
            .orElse("");
    return table
        + "\n"
        + byGroups(ink)
        + proposal
        + result.unchecked().stream()
            .map(gap -> "Not checked: " + Words.line(gap) + "\n")
            .collect(Collectors.joining())
        + ink.as(Finding.Kind.of(result.conclusion()), conclusion())
        + "\n";
  }

  private String byGroups(Ink ink) {
    if (result.solutions().isEmpty()) {
      return "";
    }
    List<SolutionRow.OnGroup> groups = result.solutions().get(0).groups();
    Table table = new Table("lr" + "l".repeat(groups.size()));
    table.row(
        Stream.concat(
                Stream.of("solution", "score"), groups.stream().map(one -> Words.line(one.group())))
            .map(ink::dim)
            .toArray(String[]::new));
    for (SolutionRow row : result.solutions()) {
      List<String> cells = new ArrayList<>();
      cells.add(Words.line(row.solution()));
      cells.add(row.score().map(Decimals::plain).orElse("-"));
      row.groups().forEach(group -> cells.add(cell(group, ink)));
      table.row(cells.toArray(String[]::new));
    }
    return table + "\n";
  }

  private static String cell(SolutionRow.OnGroup group, Ink ink) {
    return ink.as(Finding.Kind.of(group.verdict()), StringUtils.rightPad(group.verdict().name(), 3))
        + StringUtils.leftPad(Decimals.plain(group.score()), 4)
        + StringUtils.leftPad(group.slowest().map(Durations::format).orElse(""), 8);
  }

  private String conclusion() {
    String state =
        switch (result.conclusion()) {
          case FAILED -> " is not sound";
          case ERROR -> " could not be verified";
          case OK, SKIPPED, WARNING ->
              result.unchecked().isEmpty() ? " is sound" : " has no fault in what could be checked";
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
          Json.writeTexts(json, "unchecked", result.unchecked());
          json.writeArrayFieldStart("solutions");
          for (SolutionRow row : result.solutions()) {
            write(row, json);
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

  private static void write(SolutionRow row, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("solution", row.solution());
    json.writeNumberField("score", row.score().orElse(null));
    json.writeArrayFieldStart("groups");
    for (SolutionRow.OnGroup one : row.groups()) {
      json.writeStartObject();
      json.writeStringField("name", one.group());
      json.writeStringField("verdict", one.verdict().name());
      json.writeNumberField("score", one.score());
      json.writeNumberField(
          "cpuMs", one.slowest().map(time -> BigDecimal.valueOf(time.toMillis())).orElse(null));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
