package gavel.problem.format.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Reads the files of a package as the ICPC format says. */
final class IcpcFiles {
  static final String UNSUPPORTED = "gavel does not support ";
  private static final int SMALL_FILE = 1 << 20;

  private IcpcFiles() {}

  /**
   * A folder's entries in the format's order, which is lexicographic, without the names that it
   * ignores.
   */
  static List<Path> list(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> !Folders.name(entry).startsWith("-"))
        .sorted(Comparator.comparing(Folders::name))
        .toList();
  }

  /** The first megabyte of a file, or "" if it is not a file. */
  static String text(Path file) {
    return Files.isRegularFile(file) ? new String(Folders.text(file).head(SMALL_FILE), UTF_8) : "";
  }
}
