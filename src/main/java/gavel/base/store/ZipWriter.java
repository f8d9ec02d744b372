package gavel.base.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes zips whose files have Unix modes. */
public final class ZipWriter {
  private ZipWriter() {}

  /**
   * Writes the files at the zip's top level, with an entry for each folder, as DOMjudge requires.
   */
  public static void write(Path zip, SortedMap<String, Data> files, Predicate<String> isExecutable)
      throws IOException {
    AtomicFiles.write(
        zip,
        file -> {
          try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(file)) {
            for (String folder : foldersOf(files.keySet())) {
              put(out, folder, UnixStat.DIR_FLAG | 0755, Data.EMPTY);
            }
            for (Map.Entry<String, Data> named : files.entrySet()) {
              put(
                  out,
                  named.getKey(),
                  UnixStat.FILE_FLAG | (isExecutable.test(named.getKey()) ? 0755 : 0644),
                  named.getValue());
            }
          }
        });
  }

  private static Set<String> foldersOf(Set<String> paths) {
    Set<String> folders = new TreeSet<>();
    for (String path : paths) {
      IntStream.range(0, path.length())
          .filter(i -> path.charAt(i) == '/')
          .forEach(i -> folders.add(path.substring(0, i + 1)));
    }
    return folders;
  }

  private static void put(ZipArchiveOutputStream out, String name, int mode, Data content)
      throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(mode);
    out.putArchiveEntry(entry);
    content.writeTo(out);
    out.closeArchiveEntry();
  }
}
