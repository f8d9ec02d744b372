package gavel.problem;

import gavel.core.BadInputException;
import gavel.core.NaturalOrder;
import gavel.store.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Listing and naming files, the same way for every format. */
final class Folders {
  private Folders() {}

  /** In natural order, without dot files and what archivers leave. Empty if it is no folder. */
  static List<Path> list(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(
              entry ->
                  !name(entry).startsWith(".")
                      && !name(entry).equals("__MACOSX")
                      && !name(entry).equals("__pycache__"))
          .sorted(Comparator.comparing(Folders::name, NaturalOrder::compare))
          .toList();
    } catch (IOException e) {
      throw BadInputException.unreadable(folder, e);
    }
  }

  static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** In lower case and without the dot, or "". */
  static String extension(Path file) {
    String name = name(file);
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  static String stem(Path file) {
    String name = name(file);
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? name : name.substring(0, dot);
  }

  /** Unlike {@link Path#getParent}, also for a bare file name. */
  static Path parent(Path path) {
    return path.resolveSibling("").normalize();
  }

  static Data text(Path file) {
    return Data.of(file).normalised();
  }
}
