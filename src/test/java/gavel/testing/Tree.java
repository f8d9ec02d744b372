package gavel.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Files written down in one text: a line "== path" starts a file, and "== path -> target" is a
 * link. What comes before the first is a comment.
 */
public final class Tree {
  private static final Pattern HEADER = Pattern.compile("(?m)^== (.*)\n");

  private Tree() {}

  /** Returns {@code root}. */
  public static Path write(Path root, String text) {
    List<String> headers = HEADER.matcher(text).results().map(header -> header.group(1)).toList();
    String[] contents = HEADER.split(" \n" + text, -1);
    try {
      for (int i = 0; i < headers.size(); i++) {
        String[] names = headers.get(i).split(" -> ", -1);
        Path file = root.resolve(names[0]);
        Files.createDirectories(file.getParent());
        if (names.length > 1) {
          Files.createSymbolicLink(file, Path.of(names[1]));
        } else {
          Files.writeString(file, contents[i + 1]);
        }
      }
      return root;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
