package gavel.program.command;

import static java.util.Objects.requireNonNull;

import gavel.guest.Wire;
import gavel.store.Cache;
import gavel.store.Data;
import gavel.store.Key;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Build folders, kept by content. A program never reads the cache itself. */
record BuildCache(Cache cache) {
  private static final String BUILDS = "builds";

  private static final long LARGEST_KEPT = 16 << 20;

  /** Every file is executable, as a contained build cannot set modes. */
  static void place(Path folder, String name, Data content) throws IOException {
    Path file = folder.resolve(name).normalize();
    if (!file.startsWith(folder)) {
      throw new IOException(name + " leads outside its folder");
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    content.writeTo(file);
    file.toFile().setExecutable(true);
  }

  boolean restore(Key key, Path folder) throws IOException {
    Optional<byte[]> packed = cache.read(BUILDS, key);
    if (packed.isPresent()) {
      for (Map.Entry<String, byte[]> file :
          Wire.readFiles(new DataInputStream(new ByteArrayInputStream(packed.get()))).entrySet()) {
        place(folder, file.getKey(), Data.of(file.getValue()));
      }
    }
    return packed.isPresent();
  }

  /**
   * Makes a finished build's files executable, and keeps them if they are {@code movable} and few.
   */
  void keep(Key key, Path folder, boolean movable) throws IOException {
    List<Path> files;
    try (Stream<Path> found =
        Files.find(
            folder,
            Integer.MAX_VALUE,
            (file, kind) ->
                kind.isRegularFile() && !(movable && isLeftAtHome(folder.relativize(file))))) {
      files = found.toList();
    }
    files.forEach(file -> file.toFile().setExecutable(true));
    if (movable && files.stream().mapToLong(file -> file.toFile().length()).sum() <= LARGEST_KEPT) {
      Map<String, byte[]> contents = new LinkedHashMap<>();
      for (Path file : files) {
        contents.put(folder.relativize(file).toString(), Files.readAllBytes(file));
      }
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      Wire.writeFiles(new DataOutputStream(packed), contents);
      cache.write(BUILDS, key, Data.of(packed.toByteArray()));
    }
  }

  /** The build folder is a compiler's home too, where Go keeps a large cache. */
  private static boolean isLeftAtHome(Path file) {
    return file.getNameCount() > 1 && file.getName(0).toString().matches("\\..*|Library");
  }
}
