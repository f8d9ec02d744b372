package gavel.run;

import static java.util.Objects.requireNonNull;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Puts files into a run's working folder, and takes out those that it left. */
public final class WorkingFiles {
  private WorkingFiles() {}

  /** Writes the files and returns their size, which must not count towards the program's limit. */
  public static ByteSize give(List<SourceFile> files, Path folder) {
    long size = 0;
    for (SourceFile file : files) {
      try {
        Path place = folder.resolve(file.name()).normalize();
        Files.createDirectories(requireNonNull(place.getParent()));
        file.content().writeTo(place);
        size += Files.size(place);
      } catch (IOException | InvalidPathException e) {
        throw new JudgeException("cannot put " + file.name() + " into a working folder", e);
      }
    }
    return new ByteSize(size);
  }

  /**
   * Copies a created file, once all the run's processes have ended. It follows no link and opens no
   * pipe.
   */
  static CreatedFile collect(Path folder, String name, RunContext context) {
    Path file = folder.resolve(name);
    for (Path above = file.getParent();
        above != null && !above.equals(folder);
        above = above.getParent()) {
      if (Files.isSymbolicLink(above)) {
        return new CreatedFile.Unusable("left a link on the way to " + name);
      }
    }
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return new CreatedFile.Unusable("did not create " + name);
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !Files.isReadable(file)) {
      return new CreatedFile.Unusable(
          "left a link, a pipe or a folder as " + name + ", instead of a readable file");
    }
    try {
      return new CreatedFile.Plain(context.newOutput().filledWith(Data.of(file)));
    } catch (IOException e) {
      throw new JudgeException("cannot keep the program's " + name, e);
    }
  }

  /** Goes by the file's length, as a sparse file can be huge and still take little disk space. */
  static boolean exceeds(Path file, ByteSize limit) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && file.toFile().length() > limit.bytes();
  }
}
