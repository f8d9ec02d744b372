package gavel.run.command;

import gavel.base.store.FileTrees;
import gavel.run.RunContext;
import gavel.source.UserFlags;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A user's flags, with paths at which a sandboxed compiler can read what they name.
 *
 * @param rooms the folders for copies of that, if the sandbox needs any
 */
record ReachableFlags(List<String> words, List<Path> readable, List<Path> rooms)
    implements AutoCloseable {
  static ReachableFlags of(UserFlags flags, RunContext context) throws IOException {
    List<String> words = new ArrayList<>();
    List<Path> readable = new ArrayList<>();
    List<Path> rooms = new ArrayList<>();
    for (UserFlags.Flag flag : flags.all()) {
      words.add(flag.option());
      if (flag.path().isPresent()) {
        Path room = context.scratch().newFolder("include");
        Path path = context.withinReach(flag.path().get(), room);
        rooms.add(room);
        readable.add(path.startsWith(room) ? room : path);
        words.add(path.toString());
      }
    }
    return new ReachableFlags(words, readable, rooms);
  }

  @Override
  public void close() {
    rooms.forEach(FileTrees::delete);
  }
}
