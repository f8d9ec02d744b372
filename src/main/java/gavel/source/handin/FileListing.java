package gavel.source.handin;

import gavel.base.NaturalOrder;
import gavel.base.store.Folders;
import gavel.source.Language;
import gavel.source.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The files that were handed in, without what editors and build tools left among them.
 *
 * @param paths relative to {@code root}, with slashes. A link is listed as a file, and so is a file
 *     that was left in its archive
 * @param holds whether a path is part of the hand-in. If the user named a single file, this also
 *     accepts files around it that are not in {@code paths}
 */
public record FileListing(Path root, List<String> paths, Predicate<String> holds) {
  /** In a folder with more sources than this, they belong to other people or other problems. */
  private static final int MOST_NEIGHBOURS = 50;

  public static FileListing of(Path root, Collection<String> paths) {
    return new FileListing(
        root, paths.stream().sorted(NaturalOrder::compare).toList(), Set.copyOf(paths)::contains);
  }

  public static FileListing ofFolder(Path root, Languages languages) {
    return of(root, Litter.without(Litter.walk(root), languages));
  }

  /** Only this file can start a program, but it may use files around it. */
  public static FileListing ofFile(Path file) {
    Path root = file.toAbsolutePath().resolveSibling("");
    String name = Folders.name(file);
    return new FileListing(
        root, List.of(name), path -> path.equals(name) || isPlainFile(root, path));
  }

  /**
   * Lists a file that the user named, and its neighbours. {@code file} is relative to {@code root}.
   */
  static FileListing around(Path root, String file, Language language) {
    String folder = FilenameUtils.getPath(file);
    String[] names =
        root.resolve(folder)
            .toAbsolutePath()
            .toFile()
            .list((in, name) -> language.isCode(name) && !name.startsWith("."));
    Predicate<String> holds = path -> path.equals(file) || isPlainFile(root, path);
    Stream<String> neighbours =
        names == null || names.length > MOST_NEIGHBOURS
            ? Stream.empty()
            : Stream.of(names).map(name -> folder + name).filter(holds).sorted();
    return new FileListing(
        root, Stream.concat(Stream.of(file), neighbours).distinct().toList(), holds);
  }

  public FileListing without(Predicate<String> unwanted) {
    return new FileListing(
        root, paths.stream().filter(unwanted.negate()).toList(), holds.and(unwanted.negate()));
  }

  /** This listing, followed by one from inside each folder that only wraps the rest. */
  public List<FileListing> andUnwrapped() {
    String wrapper =
        paths.isEmpty() ? "" : paths.get(0).substring(0, paths.get(0).indexOf('/') + 1);
    if (wrapper.isEmpty() || !paths.stream().allMatch(path -> path.startsWith(wrapper))) {
      return List.of(this);
    }
    FileListing inner =
        of(
            root.resolve(wrapper),
            paths.stream().map(path -> path.substring(wrapper.length())).toList());
    return Stream.concat(Stream.of(this), inner.andUnwrapped().stream()).toList();
  }

  private static boolean isPlainFile(Path root, String path) {
    try {
      Path file = root.resolve(path);
      return Path.of(path).getRoot() == null
          && file.toFile().isFile()
          && Files.isReadable(file)
          && file.toRealPath().equals(root.toRealPath().resolve(path));
    } catch (IOException | InvalidPathException absent) {
      return false;
    }
  }
}
