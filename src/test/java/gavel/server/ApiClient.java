package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.server.api.ApiSettings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A server with both APIs, and a client of them. */
abstract class ApiClient extends Campus {
  static final String JOBE = "/jobe/index.php/restapi";
  static final String SUBMISSIONS = "/judge0/submissions";

  void serveApis(Optional<String> key, URI... callbacks) throws IOException {
    apis = new ApiSettings(Set.of(ApiSettings.Protocol.values()), key, List.of(callbacks));
    serve("");
  }

  /** {@code more} are names and values in turn. */
  static Map<String, Object> with(Map<String, ?> some, Object... more) {
    Map<String, Object> all = new HashMap<>(some);
    for (int i = 0; i < more.length; i += 2) {
      all.put((String) more[i], more[i + 1]);
    }
    return all;
  }

  static Map<String, Object> submission(int language, String source, Object... more) {
    return with(Map.of("language_id", language, "source_code", source), more);
  }

  JsonNode judge0(int language, String source, Object... more) {
    return stranger()
        .call("POST", SUBMISSIONS + "?wait=true&fields=*", submission(language, source, more))
        .expect(201)
        .json();
  }

  User.Answer askJobe(String language, String source, Object... more) {
    return stranger()
        .call(
            "POST",
            JOBE + "/runs",
            Map.of("run_spec", with(Map.of("language_id", language, "sourcecode", source), more)));
  }

  JsonNode jobe(String language, String source, Object... more) {
    return askJobe(language, source, more).expect(200).json();
  }

  /** The values at these JSON pointers, joined by "|". */
  static String at(JsonNode json, String... pointers) {
    return Stream.of(pointers)
        .map(pointer -> json.at("/" + pointer).asText())
        .collect(Collectors.joining("|"));
  }

  static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  /** {@code files} are names and contents in turn. */
  static String zipOf(String... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < files.length; i += 2) {
        zip.putNextEntry(new ZipEntry(files[i]));
        zip.write(files[i + 1].getBytes(UTF_8));
      }
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  static String inMain(String statements) {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint main(int n, char **words) { "
        + statements
        + " }";
  }
}
