package gavel.server.course;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.course.download.FormerNames;
import gavel.server.store.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * An assignment with its problems and their libraries, as they were at one moment.
 *
 * @param files the digest of each file's blob, by its path
 * @param versions for each problem's id, a digest of all that bears on its results
 * @param likenesses for each problem's id, its title and a digest of its files' content, by either
 *     of which it is known under a new id
 * @param namings for each problem's id, what its files are to be called
 */
record Snapshot(
    SortedMap<String, String> files,
    SortedSet<String> executable,
    SortedMap<String, String> versions,
    SortedMap<String, List<String>> likenesses,
    @JsonSetter(nulls = Nulls.AS_EMPTY) SortedMap<String, FormerNames.Naming> namings) {
  static final String ASSIGNMENT = "assignment.yaml";
  static final String LIBRARIES = "dependencies";

  private static final ObjectMapper JSON = new ObjectMapper();

  /** Returns its digest. */
  String store(Blobs blobs) throws IOException {
    return blobs.put(Data.of(JSON.writeValueAsBytes(this)));
  }

  static Snapshot read(Blobs blobs, String digest) {
    try {
      return JSON.readValue(blobs.get(digest).open(), Snapshot.class);
    } catch (IOException e) {
      throw new JudgeException("cannot read the course from the database", e);
    }
  }

  void unpack(Blobs blobs, Path folder) {
    try {
      for (Map.Entry<String, String> stored : files.entrySet()) {
        Path file = folder.resolve(stored.getKey());
        Files.createDirectories(file.resolveSibling(""));
        blobs.get(stored.getValue()).writeTo(file);
        file.toFile().setExecutable(executable.contains(stored.getKey()));
      }
    } catch (IOException e) {
      throw new JudgeException("cannot unpack the course", e);
    }
  }
}
