package gavel.course.marks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.course.roster.Circumstances;
import gavel.judge.result.Evidence;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads and writes files that hold a class's marks. Later releases read them too, so a new field
 * needs a value in {@link #upgrade}.
 */
public final class StoredMarks {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private StoredMarks() {}

  public static void write(Record value, OutputStream out) throws IOException {
    JSON.writeValue(out, value);
  }

  /** {@code type} must hold the marks in a field named "marks". */
  public static <T extends Record> T read(Path file, Class<T> type) {
    try {
      return requireNonNull(
          JSON.treeToValue(upgrade(JSON.readValue(file.toFile(), ObjectNode.class)), type));
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          Place.of(file), "is damaged, or was written by a later release of gavel");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** Adds the fields that earlier releases did not write. */
  private static JsonNode upgrade(JsonNode root) {
    fill(root.at("/marks/plan"), "byHand", List.of());
    fill(root.at("/marks/plan"), "sheetToMark", List.of());
    fill(root.at("/marks/plan/importSheet"), "commentColumn", -1);
    fill(root.at("/marks/plan/importSheet"), "teams", List.of());
    root.at("/marks/plan/importSheet/lines").forEach(line -> fill(line, "locked", false));
    for (JsonNode student : root.at("/marks/students")) {
      fill(student.path("student"), "identifiers", List.of());
      fill(student, "standing", Circumstances.NONE);
      fill(student.path("standing"), "given", List.of());
      fill(student.path("standing"), "awaited", List.of());
      fill(student, "attempts", new StudentMarks.Attempts(0, 0));
      for (JsonNode task : student.path("tasks")) {
        fill(task, "doubts", List.of());
        fill(task, "fingerprint", "");
        fill(task, "fix", JSON.nullNode());
        fill(task.path("example"), "titles", Evidence.Titles.STREAMS);
      }
    }
    return root;
  }

  private static void fill(JsonNode object, String field, Object value) {
    if (object instanceof ObjectNode fields && !fields.has(field)) {
      fields.set(field, JSON.valueToTree(value));
    }
  }
}
