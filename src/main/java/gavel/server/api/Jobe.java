package gavel.server.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.run.sandbox.LimitKind;
import gavel.server.marks.Refusal;
import gavel.server.store.RunOrder;
import gavel.server.store.RunOutcome;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Jobe's languages, runs and files. */
public record Jobe(ClientRuns runs, Installed installed) {
  private static final int COMPILE_ERROR = 11;
  private static final int RUNTIME_ERROR = 12;
  private static final int TIME_LIMIT = 13;
  private static final int SUCCESS = 15;
  private static final int MEMORY_LIMIT = 17;
  private static final int INTERNAL_ERROR = 20;
  private static final int OVERLOAD = 21;

  public Reply languages() {
    return Reply.of(
        200,
        JobeLanguage.all(installed)
            .map(one -> List.of(one.id(), installed.version(one.language)))
            .toList());
  }

  /** The reply has to be waited for, and holds nothing of the request meanwhile. */
  public Supplier<Reply> run(JsonNode body) {
    ClientRuns.Entry entry =
        ClientRuns.Entry.of(new JobeRequest(body).read(installed, this::file), "{}", "");
    String token = entry.token();
    boolean isJava =
        ((RunOrder.ByRecipe) entry.order()).recipe().language().equals(JobeLanguage.JAVA.language);
    boolean isQueued = runs.add(List.of(entry));
    return () ->
        Reply.of(
            200,
            (isQueued ? await(token) : Optional.<RunOutcome>empty())
                .map(outcome -> result(outcome, isJava))
                .orElse(result(OVERLOAD, "", "", ""))
                .put("run_id", token));
  }

  /** Nobody can ask for a run again, so it is not kept. */
  private Optional<RunOutcome> await(String token) {
    Optional<RunOutcome> outcome = runs.await(token).outcome();
    runs.store().database().atomically(() -> runs.store().runs().remove(token));
    return outcome;
  }

  public Reply putFile(String id, JsonNode body) {
    if (!JobeRequest.FILE_ID.matcher(id).matches()) {
      throw new Refusal(400, "a file's id has 8 to 200 letters and digits");
    }
    byte[] content =
        Optional.ofNullable(body.path("file_contents").textValue())
            .flatMap(Texts::fromBase64)
            .orElseThrow(
                () -> new Refusal(400, "put: file_contents is missing, or is not valid base-64"));
    runs.store().runs().putFile(id, content, runs.now());
    return Reply.empty(204);
  }

  public Reply hasFile(String id) {
    return Reply.empty(
        JobeRequest.FILE_ID.matcher(id).matches() && file(id).isPresent() ? 204 : 404);
  }

  private Optional<byte[]> file(String id) {
    return runs.store().runs().file(id, runs.now());
  }

  /** Jobe goes by standard error and signals, and not by the exit code. */
  private static ObjectNode result(RunOutcome outcome, boolean isJava) {
    if (outcome instanceof RunOutcome.NotBuilt failure) {
      return result(
          COMPILE_ERROR,
          StringUtils.defaultIfEmpty(
              failure.messages(), "the compiler failed, and did not say why"),
          "",
          "");
    }
    if (!(outcome instanceof RunOutcome.Ran ran)) {
      return result(INTERNAL_ERROR, "", "", ((RunOutcome.Fault) outcome).reason());
    }
    String output = text(ran.output());
    String errors = isJava ? text(ran.errors()).replace("\n\t", "\n        ") : text(ran.errors());
    if (ran.limit().isPresent()) {
      LimitKind limit = ran.limit().get();
      return limit == LimitKind.CPU_TIME || limit == LimitKind.WALL_TIME
          ? result(TIME_LIMIT, "", output, "")
          : result(
              limit == LimitKind.MEMORY ? MEMORY_LIMIT : RUNTIME_ERROR,
              "",
              output,
              errors + Texts.exceeded(limit) + "\n");
    }
    String crash =
        ran.crash()
            .filter(signal -> !signal.equals("SIGSEGV"))
            .map(signal -> "Terminated by " + signal + "\n")
            .orElse("");
    return result(
        ran.crash().isPresent() || !errors.isEmpty() ? RUNTIME_ERROR : SUCCESS,
        "",
        output,
        errors + crash);
  }

  private static ObjectNode result(int outcome, String compiler, String output, String errors) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("outcome", outcome)
        .put("cmpinfo", compiler)
        .put("stdout", output)
        .put("stderr", errors);
  }

  /** In what is not UTF-8, all but plain ASCII is written in hex. */
  private static String text(byte[] bytes) {
    return Texts.ofUtf8(bytes)
        .orElseGet(
            () ->
                Pattern.compile("[^\\t\\n\\r -~]")
                    .matcher(new String(bytes, ISO_8859_1))
                    .replaceAll(
                        found ->
                            "\\\\x" + HexFormat.of().toHexDigits((byte) found.group().charAt(0))));
  }
}
