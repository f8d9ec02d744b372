package gavel.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.run.sandbox.posix.Signals;
import gavel.server.marks.Refusal;
import gavel.server.store.RunOutcome;
import gavel.server.store.Runs;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** The fields of a submission that a Judge0 client has asked to see. */
record Judge0Fields(List<String> names, boolean isBase64) {
  private static final List<String> USUAL =
      List.of("stdout", "time", "memory", "stderr", "token", "compile_output", "message", "status");
  private static final List<String> PRINTED =
      List.of("stdout", "stderr", "compile_output", "message");
  private static final List<String> ALL =
      Stream.of(
              USUAL,
              Judge0Request.ENCODED,
              Judge0Request.REFUSED_SWITCHES,
              Stream.of(Judge0Limit.values()).map(Judge0Limit::field).toList(),
              List.of(
                  "language_id",
                  "language",
                  "status_id",
                  "created_at",
                  "finished_at",
                  "exit_code",
                  "exit_signal",
                  "wall_time",
                  "compiler_options",
                  "command_line_arguments",
                  "redirect_stderr_to_stdout",
                  "callback_url",
                  "additional_files"))
          .flatMap(List::stream)
          .toList();

  static final Judge0Fields OF_A_CALLBACK = new Judge0Fields(USUAL, true);
  static final String NOT_UTF_8 =
      "some attributes for this submission cannot be converted to UTF-8, use base64_encoded=true query parameter";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Base64.Encoder AS_RUBY_DOES = Base64.getMimeEncoder(60, new byte[] {'\n'});
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** {@code typed} is the query's 'fields'. */
  static Judge0Fields parse(String typed, boolean isBase64) {
    List<String> names = Stream.of(StringUtils.split(typed, ", ")).distinct().toList();
    List<String> unknown =
        names.stream().filter(name -> !name.equals("*") && !ALL.contains(name)).toList();
    if (!unknown.isEmpty()) {
      throw new Refusal(400, "invalid fields: " + unknown);
    }
    return new Judge0Fields(names.isEmpty() ? USUAL : names.contains("*") ? ALL : names, isBase64);
  }

  /** Empty if one of them is not UTF-8, and base64 was not asked for. */
  Optional<ObjectNode> of(Runs.Run run) {
    ObjectNode known =
        USUAL.containsAll(names)
            ? JSON.createObjectNode()
            : (ObjectNode) Uncheck.get(() -> JSON.readTree(run.asked()));
    Judge0Status status = Judge0Status.of(run);
    known
        .put("token", run.token())
        .put("status_id", status.id())
        .put("created_at", TIME.format(run.made()))
        .put("finished_at", run.finished().map(TIME::format).orElse(null))
        .set("status", status.json());
    run.outcome().ifPresent(outcome -> describe(outcome, known));
    ObjectNode shown = JSON.createObjectNode();
    for (String name : names) {
      JsonNode value = known.get(name);
      if (!known.hasNonNull(name)
          || !(PRINTED.contains(name) || Judge0Request.ENCODED.contains(name))) {
        shown.set(name, value);
        continue;
      }
      byte[] bytes = Uncheck.get(() -> value.binaryValue());
      Optional<String> text =
          isBase64 && bytes.length > 0
              ? Optional.of(AS_RUBY_DOES.encodeToString(bytes) + "\n")
              : Texts.ofUtf8(bytes);
      if (text.isEmpty()) {
        return Optional.empty();
      }
      shown.put(name, text.get().isEmpty() && PRINTED.contains(name) ? null : text.get());
    }
    return Optional.of(shown);
  }

  private static void describe(RunOutcome outcome, ObjectNode fields) {
    if (outcome instanceof RunOutcome.Ran ran) {
      fields
          .put("stdout", ran.output())
          .put("stderr", ran.errors())
          .put("compile_output", ran.warnings().getBytes(UTF_8))
          .put("message", message(ran).getBytes(UTF_8))
          .put("time", seconds(ran.usage().time()))
          .put("wall_time", seconds(ran.usage().wallTime()))
          .put("exit_code", ran.exitCode().orElse(0));
      ran.usage().peakMemory().ifPresent(peak -> fields.put("memory", peak.toKilobytes()));
      ran.crash().ifPresent(signal -> fields.put("exit_signal", Signals.numberOf(signal)));
    } else if (outcome instanceof RunOutcome.NotBuilt failure) {
      fields.put("compile_output", failure.messages().getBytes(UTF_8));
    } else {
      fields.put("message", ((RunOutcome.Fault) outcome).reason().getBytes(UTF_8));
    }
  }

  private static String message(RunOutcome.Ran ran) {
    int code = ran.exitCode().orElse(0);
    return ran.limit()
        .map(Texts::exceeded)
        .or(() -> ran.crash().map(signal -> "Caught fatal signal " + Signals.numberOf(signal)))
        .orElse(code == 0 ? "" : "Exited with error status " + code);
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
  }
}
