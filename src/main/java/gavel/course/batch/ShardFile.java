package gavel.course.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.core.BadInputException;
import gavel.core.Place;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What a shard leaves for {@code merge}. Only the build of gavel that wrote one reads it, so its
 * form may change freely.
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
      return requireNonNull(
          new ObjectMapper()
              .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
              .readValue(file.toFile(), ShardFile.class));
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          Place.of(file), "is damaged, or was written by another build of gavel");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
