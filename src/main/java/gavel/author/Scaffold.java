package gavel.author;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.core.Place;
import gavel.core.Resources;
import gavel.store.AtomicFiles;
import gavel.store.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a small complete problem, for its setter to change step by step. */
public final class Scaffold {
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,63}");
  private static final List<String> FILES =
      List.of(
          "problem.yaml",
          "statement.md",
          "Reference.java",
          "solutions/accepted/Streams.java",
          "solutions/wrong-answer/Overflow.java");

  private Scaffold() {}

  /** Makes the folder {@code id} inside {@code parent}, and returns the files in it. */
  public static List<Path> create(Path parent, String id) {
    if (!ID.matcher(id).matches()) {
      throw new BadInputException(
          "'" + id + "' cannot be an id: use up to 64 letters, digits and dashes, as in two-sum");
    }
    Path folder = parent.resolve(id);
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(Place.of(folder), "exists already, and is left as it is");
    }
    try {
      Files.createDirectories(folder);
      for (String file : FILES) {
        String template = Resources.text(Scaffold.class, "scaffold/" + file);
        AtomicFiles.write(folder.resolve(file), template.replace("@ID@", id));
      }
    } catch (IOException e) {
      FileTrees.delete(folder);
      throw new JudgeException("cannot write " + folder, e);
    }
    return FILES.stream().map(folder::resolve).toList();
  }
}
