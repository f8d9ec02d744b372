package gavel.problem.format.files;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One of a problem's files, and the name under which a program finds it. */
public record NamedPath(String name, Path path) {
  private static final int DEEPEST = 16;
  private static final int MOST_FILES = 5000;

  /**
   * The files under a folder, by their paths from it, in natural order. A link to a folder is not
   * followed.
   */
  public static List<NamedPath> under(Path folder, int depth, Predicate<String> wanted) {
    List<NamedPath> found = new ArrayList<>();
    collect(folder, "", Math.min(depth, DEEPEST), wanted, found);
    return found;
  }

  /** What a folder provides. A Python package keeps its own name. */
  public static List<NamedPath> providedBy(Path folder, Boundary boundary, Place place) {
    List<NamedPath> found = under(folder, DEEPEST, name -> true);
    if (found.size() > MOST_FILES) {
      throw new BadInputException(
          place, "'" + Folders.name(folder) + "' holds more than " + MOST_FILES + " files");
    }
    String prefix = Files.exists(folder.resolve("__init__.py")) ? Folders.name(folder) + "/" : "";
    return found.stream()
        .filter(file -> boundary.require(file.path(), file.name(), place))
        .map(file -> file.in(prefix))
        .toList();
  }

  public NamedPath in(String folder) {
    return new NamedPath(folder + name, path);
  }

  /** Text has its line ends made the same on every system. Any other file keeps its bytes. */
  public SourceFile file() {
    return new SourceFile(
        name,
        Folders.extension(path).matches("txt|text|csv|tsv|in|ans|out|md|json|xml|ya?ml|html?|log")
            ? Folders.text(path)
            : Data.of(path));
  }

  private static void collect(
      Path folder, String prefix, int depth, Predicate<String> wanted, List<NamedPath> found) {
    for (Path entry : Folders.list(folder)) {
      String name = prefix + Folders.name(entry);
      if (depth > 1 && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        collect(entry, name + "/", depth - 1, wanted, found);
      } else if (!Files.isDirectory(entry) && wanted.test(name)) {
        found.add(new NamedPath(name, entry));
      }
    }
  }
}
