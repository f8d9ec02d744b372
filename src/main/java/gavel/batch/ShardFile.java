package gavel.batch;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.StoredMarks;
import gavel.report.classroom.OutputFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a shard leaves for {@code merge}. */
record ShardFile(Shard shard, Digests origin, ClassMarks marks) {
  static final String NAME = "shard.json";

  /** Digests of what must be the same in all the shards of one batch. */
  record Digests(String build, String problems, String download, String students, String options) {}

  void writeTo(OutputStream out) throws IOException {
    StoredMarks.write(this, out);
  }

  static ShardFile read(Path folder) {
    Path file = folder.resolve(NAME);
    if (!Files.isRegularFile(file) || OutputFolder.isUnfinished(folder)) {
      throw new BadInputException(
          Place.of(folder),
          Files.isDirectory(folder)
              ? "has no "
                  + NAME
                  + " of its last run: its 'batch --shard' has not finished, or it is not a shard"
              : "is not a folder");
    }
    return StoredMarks.read(file, ShardFile.class);
  }
}
