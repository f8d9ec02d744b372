package gavel.course.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.judge.Evidence;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What a shard leaves for {@code merge}. Later releases read it too, so a new field needs a value
 * in {@link #upgrade}.
 */
public record ShardFile(Shard shard, Digests origin, ClassMarks marks) {
  public static final String NAME = "shard.json";

  /** Digests of what must be the same in all the shards of one batch. */
  public record Digests(
      String build, String problems, String download, String students, String options) {}

  public void writeTo(OutputStream out) throws IOException {
    new ObjectMapper().writeValue(out, this);
  }

  static ShardFile read(Path folder) {
    Path file = folder.resolve(NAME);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          Place.of(folder),
          Files.isDirectory(folder)
              ? "has no " + NAME + ": its 'batch --shard' has not finished, or it is not a shard"
              : "is not a folder");
    }
    try {
      ObjectMapper json =
          JsonMapper.builder()
              .enable(
                  DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                  DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
              .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
              .build();
      ShardFile shard =
          json.treeToValue(
              upgrade(json.readValue(file.toFile(), ObjectNode.class)), ShardFile.class);
      return requireNonNull(shard);
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          Place.of(file), "is damaged, or was written by a later release of gavel");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** Adds the fields that earlier releases did not write. */
  private static JsonNode upgrade(JsonNode shard) {
    for (JsonNode student : shard.at("/marks/students")) {
      for (JsonNode task : student.path("tasks")) {
        if (task instanceof ObjectNode fields) {
          fields.putIfAbsent("doubts", fields.arrayNode());
        }
        if (task.path("example") instanceof ObjectNode example) {
          example.putIfAbsent("titles", new ObjectMapper().valueToTree(Evidence.Titles.STREAMS));
        }
      }
    }
    return shard;
  }
}
