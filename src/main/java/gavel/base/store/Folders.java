package gavel.base.store;

import gavel.base.BadInputException;
import gavel.base.NaturalOrder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Lists and names a problem's files, in the same way for every format. */
public final class Folders {
  private Folders() {}

  /**
   * Lists a folder in natural order, without dot files, __MACOSX and __pycache__. Empty if it is
   * not a folder.
   */
  public static List<Path> list(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .map(entry -> Map.entry(name(entry), entry))
          .filter(named -> !isClutter(named.getKey()))
          .sorted((one, other) -> NaturalOrder.compare(one.getKey(), other.getKey()))
          .map(Map.Entry::getValue)
          .toList();
    } catch (IOException e) {
      throw BadInputException.unreadable(folder, e);
    }
  }

  /**
   * A part of an installation, and the links near its top, as distributions keep pieces in /etc and
   * /usr/share.
   */
  public static List<Path> withLinks(Path part) {
    try (Stream<Path> links =
        Files.find(part.toRealPath(), 2, (file, kind) -> kind.isSymbolicLink())) {
      return Stream.concat(Stream.of(part), links).toList();
    } catch (IOException | UncheckedIOException absent) {
      return List.of();
    }
  }

  private static boolean isClutter(String name) {
    return name.startsWith(".") || name.equals("__MACOSX") || name.equals("__pycache__");
  }

  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** In lower case and without the dot, or "". */
  public static String extension(Path file) {
    String name = name(file);
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  public static String stem(Path file) {
    String name = name(file);
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? name : name.substring(0, dot);
  }

  /** The folder that holds a path. Unlike {@link Path#getParent}, it works for a bare file name. */
  public static Path parent(Path path) {
    return path.resolveSibling("").normalize();
  }

  public static Data text(Path file) {
    return Data.of(file).asSavedFile();
  }
}
