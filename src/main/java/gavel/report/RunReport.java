package gavel.report;

import gavel.base.Json;
import gavel.base.Limits;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.Run;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code run} prints about how a program ended. Its text is unescaped. */
public record RunReport(Run run, Limits limits) {
  /** Why the program failed, if it did, for a user who has seen its standard error. */
  public List<String> remarks() {
    Optional<Ending.Crashed> crash =
        Optional.of(run.ending())
            .filter(Ending.Crashed.class::isInstance)
            .map(Ending.Crashed.class::cast);
    String trace = crash.map(Ending.Crashed::trace).orElse("").strip();
    return Stream.of(
            run.errors().contains(trace) ? "" : trace,
            message().orElse(""),
            crash.flatMap(Ending.Crashed::hint).map(hint -> "hint: " + hint).orElse(""))
        .filter(text -> !text.isBlank())
        .toList();
  }

  private Optional<String> message() {
    return Optional.of("the program " + run.ending().describe(limits))
        .filter(any -> !run.succeeded());
  }

  public String json() {
    return Json.result(
        json -> {
          json.writeBooleanField("succeeded", run.succeeded());
          json.writeStringField("message", message().orElse(null));
          json.writeStringField("output", run.output().text());
          json.writeStringField("errors", run.errors());
          json.writeNumberField(
              "cpuMs",
              run.usage().cpuTime().map(time -> BigDecimal.valueOf(time.toMillis())).orElse(null));
          json.writeNumberField(
              "memoryKb",
              run.usage()
                  .peakMemory()
                  .map(peak -> BigDecimal.valueOf(peak.toKilobytes()))
                  .orElse(null));
        });
  }

  public static String json(Build.Failed failure) {
    return Json.result(
        json -> {
          json.writeBooleanField("succeeded", false);
          json.writeStringField("message", failure.messages());
          for (String field : List.of("output", "errors", "cpuMs", "memoryKb")) {
            json.writeNullField(field);
          }
        });
  }
}
