package gavel.run.command;

import static java.util.Objects.requireNonNull;

import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.guest.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Stores build folders in the cache. A program gets a copy, and never reads the cache itself. */
record BuildCache(Cache cache) {
  private static final String BUILDS = "builds";

  private static final long LARGEST_KEPT = 16 << 20;

  /** Writes a file and makes it executable, as a sandboxed build cannot change modes itself. */
  static void place(Path folder, String name, Data content) throws IOException {
    Path file = folder.resolve(name).normalize();
    if (!file.startsWith(folder)) {
      throw new IOException(name + " leads outside its folder");
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    content.writeTo(file);
    file.toFile().setExecutable(true);
  }

  static void place(Path folder, Map<String, byte[]> files) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      place(folder, file.getKey(), Data.of(file.getValue()));
    }
  }

  boolean restore(Key key, Path folder) throws IOException {
    Optional<Map<String, byte[]>> kept = cache.decode(BUILDS, key, Wire::readFiles);
    place(folder, kept.orElse(Map.of()));
    return kept.isPresent();
  }

  /**
   * Makes a finished build's files executable, and caches them if they are small and work in any
   * folder.
   */
  void keep(Key key, Path folder, boolean movable) throws IOException {
    List<Path> files = files(folder, name -> !(movable && isCompilersOwnFile(name)));
    files.forEach(file -> file.toFile().setExecutable(true));
    if (movable && files.stream().mapToLong(file -> file.toFile().length()).sum() <= LARGEST_KEPT) {
      Map<String, byte[]> contents = read(folder, files);
      cache.encode(BUILDS, key, out -> Wire.writeFiles(out, contents));
    }
  }

  /** The plain files whose paths within the folder are {@code wanted}. */
  static List<Path> files(Path folder, Predicate<Path> wanted) throws IOException {
    try (Stream<Path> found =
        Files.find(
            folder,
            Integer.MAX_VALUE,
            (file, kind) -> kind.isRegularFile() && wanted.test(folder.relativize(file)))) {
      return found.toList();
    }
  }

  static Map<String, byte[]> read(Path folder, List<Path> files) throws IOException {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Path file : files) {
      contents.put(folder.relativize(file).toString(), Files.readAllBytes(file));
    }
    return contents;
  }

  /** The build folder is also the compiler's home folder, in which Go keeps a large cache. */
  static boolean isCompilersOwnFile(Path file) {
    return file.getNameCount() > 1 && file.getName(0).toString().matches("\\..*|Library");
  }
}
