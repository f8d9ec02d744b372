package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.run.doctor.Observation;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code doctor} found. */
public record DoctorReport(
    String sandbox,
    List<Observation> languages,
    List<Observation> protections,
    List<Observation> storage) {
  public String text() {
    return String.join(
        "\n",
        section("Languages", languages),
        section("Protections (sandbox: " + sandbox + ")", protections),
        section("Storage", storage));
  }

  public String json() {
    return Json.result(
        json -> {
          json.writeStringField("sandbox", sandbox);
          write(json, "languages", languages);
          write(json, "protections", protections);
          write(json, "storage", storage);
        });
  }

  private static String section(String heading, List<Observation> observations) {
    int width =
        observations.stream()
            .mapToInt(observation -> observation.subject().length())
            .max()
            .orElse(1);
    return observations.stream()
        .map(
            observation ->
                SafeText.escapeLine(
                        String.format(
                            "  %-3s  %-" + width + "s  %s",
                            observation.works() ? "ok" : "NO",
                            observation.subject(),
                            observation.detail()))
                    + "\n")
        .collect(Collectors.joining("", heading + "\n", ""));
  }

  private static void write(JsonGenerator json, String name, List<Observation> observations)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (Observation observation : observations) {
      json.writeStartObject();
      json.writeStringField("name", observation.subject());
      json.writeBooleanField("ok", observation.works());
      json.writeStringField("detail", observation.detail());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
