package gavel.run.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.store.Data;
import gavel.guest.Wire;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A folder's content, in memory.
 *
 * @param files by their paths, of which a folder's ends with a slash
 * @param links the target of each symbolic link, as text
 * @param times when each file was changed, as text, where that is known
 */
record FolderImage(
    Map<String, byte[]> files, Map<String, byte[]> links, Map<String, byte[]> times) {
  static FolderImage of(Map<String, byte[]> files) {
    return new FolderImage(files, Map.of(), Map.of());
  }

  /**
   * Empty if the wanted files are larger than {@code most}. No process may be changing the folder.
   */
  static Optional<FolderImage> read(Path folder, Predicate<Path> wanted, ByteSize most)
      throws IOException {
    FolderImage image = new FolderImage(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    long room = most.bytes();
    try (Stream<Path> all = Files.walk(folder).skip(1)) {
      for (Path entry : all.filter(found -> wanted.test(folder.relativize(found))).toList()) {
        String name = folder.relativize(entry).toString();
        if (Files.isSymbolicLink(entry)) {
          image.links.put(name, Files.readSymbolicLink(entry).toString().getBytes(UTF_8));
        } else if (Files.isDirectory(entry)) {
          image.files.put(name + "/", new byte[0]);
        } else if (Files.isRegularFile(entry)) {
          room -= Files.size(entry);
          if (room < 0) {
            return Optional.empty();
          }
          image.files.put(name, Files.readAllBytes(entry));
          image.times.put(
              name, Files.getLastModifiedTime(entry).toInstant().toString().getBytes(UTF_8));
        }
      }
    }
    return Optional.of(image);
  }

  static FolderImage readFrom(DataInputStream in) throws IOException {
    return new FolderImage(Wire.readFiles(in), Wire.readFiles(in), Wire.readFiles(in));
  }

  void writeTo(DataOutputStream out) throws IOException {
    for (Map<String, byte[]> part : List.of(files, links, times)) {
      Wire.writeFiles(out, part);
    }
  }

  ByteSize size() {
    return new ByteSize(files.values().stream().mapToLong(bytes -> bytes.length).sum());
  }

  /** Links come last, and none lies below another, so nothing is written through one. */
  void placeIn(Path emptyFolder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (file.getKey().endsWith("/")) {
        Files.createDirectories(emptyFolder.resolve(file.getKey()));
      } else {
        BuildCache.place(emptyFolder, file.getKey(), Data.of(file.getValue()));
      }
    }
    for (Map.Entry<String, byte[]> time : times.entrySet()) {
      Files.setLastModifiedTime(
          emptyFolder.resolve(time.getKey()),
          FileTime.from(Instant.parse(new String(time.getValue(), UTF_8))));
    }
    for (Map.Entry<String, byte[]> link : links.entrySet()) {
      Files.createSymbolicLink(
          emptyFolder.resolve(link.getKey()), Path.of(new String(link.getValue(), UTF_8)));
    }
  }
}
