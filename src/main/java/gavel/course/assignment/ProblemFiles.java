package gavel.course.assignment;

import static java.util.Objects.requireNonNull;

import gavel.base.store.Folders;
import gavel.problem.Origin;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.icpc.PackageZip;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files that a problem needs, under names that keep the paths between them working.
 *
 * @param entry the name by which the problem is loaded
 */
record ProblemFiles(String entry, Map<String, Path> files) {
  /** Leaves out {@code output}, a file or a folder that gavel writes, should it lie among them. */
  static ProblemFiles of(Origin origin, Path output) throws IOException {
    Path written = Files.exists(output) ? output.toRealPath() : output.toAbsolutePath();
    Path entry = origin.path().toRealPath();
    Set<Path> roots = PackageZip.isZip(entry) ? Set.of(entry) : origin.secrets();
    Path shared = entry;
    for (Path root : roots) {
      while (!root.startsWith(shared)) {
        shared = requireNonNull(shared.getParent());
      }
    }
    // The shared folder keeps its name, which may be the problem's id.
    Path base = Objects.requireNonNullElse(shared.getParent(), shared);
    // So does a folder around it whose name hides the tests.
    if (HiddenFolders.isHidden(base)) {
      base = Folders.parent(base);
    }
    Map<String, Path> files = new TreeMap<>();
    for (Path root : roots) {
      try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          String name = nameOf(base, file);
          Path real = file.toRealPath();
          if (real.startsWith(shared) && !name.contains("/.git/") && !real.startsWith(written)) {
            files.put(name, file);
          }
        }
      }
    }
    return new ProblemFiles(nameOf(base, entry), files);
  }

  private static String nameOf(Path base, Path file) {
    return base.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
