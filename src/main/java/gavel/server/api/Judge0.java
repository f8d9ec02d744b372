package gavel.server.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.ByteSize;
import gavel.base.store.Scratch;
import gavel.server.marks.Refusal;
import gavel.server.store.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Judge0's submissions. {@code query} gives a parameter of the request, or "". */
public record Judge0(ClientRuns runs, Installed installed, ApiSettings settings, Scratch scratch) {
  static final int LARGEST_BATCH = 20;
  static final ByteSize LARGEST_UNPACKED = ByteSize.megabytes(10);
  private static final ByteSize LARGEST_UNPACKED_IN_A_BATCH = ByteSize.megabytes(60);

  /** The reply may have to be waited for, and holds nothing of the request meanwhile. */
  public Supplier<Reply> create(JsonNode body, UnaryOperator<String> query) {
    boolean waits = query.apply("wait").equals("true");
    Judge0Fields fields = Judge0Fields.parse(waits ? query.apply("fields") : "", isBase64(query));
    Judge0Request request = new Judge0Request(body, isBase64(query));
    Optional<ClientRuns.Entry> entry = request.read(installed, settings, scratch, LARGEST_UNPACKED);
    if (entry.isEmpty()) {
      return () -> Reply.of(422, request.errors());
    }
    add(List.of(entry.get()));
    String token = entry.get().token();
    return () -> {
      if (!waits) {
        return Reply.of(201, Map.of("token", token));
      }
      Runs.Run run = runs.await(token);
      Optional<ObjectNode> shown = fields.of(run);
      return Reply.of(
          201,
          shown.isEmpty()
              ? Map.of("token", token, "error", Judge0Fields.NOT_UTF_8)
              : run.outcome().isEmpty() ? shown.get().put("token", token) : shown.get());
    };
  }

  public Reply createBatch(JsonNode body, UnaryOperator<String> query) {
    JsonNode items = body.path("submissions");
    requireABatch(items.isArray() ? items.size() : 0);
    ByteSize room =
        new ByteSize(
            Math.min(LARGEST_UNPACKED.bytes(), LARGEST_UNPACKED_IN_A_BATCH.bytes() / items.size()));
    List<ClientRuns.Entry> valid = new ArrayList<>();
    List<Object> answers = new ArrayList<>();
    for (JsonNode item : items) {
      Judge0Request request = new Judge0Request(item, isBase64(query));
      Optional<ClientRuns.Entry> entry = request.read(installed, settings, scratch, room);
      entry.ifPresent(valid::add);
      answers.add(entry.isPresent() ? Map.of("token", entry.get().token()) : request.errors());
    }
    add(valid);
    return Reply.of(valid.isEmpty() ? 422 : 201, answers);
  }

  public Reply show(String token, UnaryOperator<String> query) {
    return Reply.of(
        200, find(token, fields(query)).orElseThrow(() -> new Refusal(404, "Not Found")));
  }

  public Reply showBatch(String tokens, UnaryOperator<String> query) {
    String[] each = StringUtils.split(tokens, ", ");
    requireABatch(each.length);
    Judge0Fields fields = fields(query);
    ArrayNode found = JsonNodeFactory.instance.arrayNode();
    Stream.of(each).forEach(token -> found.add(find(token, fields).orElse(null)));
    return Reply.of(200, Map.of("submissions", found));
  }

  private Optional<ObjectNode> find(String token, Judge0Fields fields) {
    return Optional.of(token)
        .filter(any -> token.matches("[-0-9a-f]{36}"))
        .flatMap(runs.store().runs()::find)
        .map(run -> fields.of(run).orElseThrow(() -> new Refusal(400, Judge0Fields.NOT_UTF_8)));
  }

  private void add(List<ClientRuns.Entry> entries) {
    if (!runs.add(entries)) {
      throw new Refusal(503, "queue is full");
    }
  }

  private static void requireABatch(int size) {
    if (size == 0) {
      throw new Refusal(400, "there should be at least one submission in a batch");
    } else if (size > LARGEST_BATCH) {
      throw new Refusal(
          400, "number of submissions in a batch should be less than or equal to " + LARGEST_BATCH);
    }
  }

  private static Judge0Fields fields(UnaryOperator<String> query) {
    return Judge0Fields.parse(query.apply("fields"), isBase64(query));
  }

  private static boolean isBase64(UnaryOperator<String> query) {
    return query.apply("base64_encoded").equals("true");
  }
}
