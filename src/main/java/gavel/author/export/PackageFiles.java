package gavel.author.export;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Place;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.ZipWriter;
import gavel.problem.format.icpc.PackageZip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** The files of a package, by path. Either all of them are written, or none. */
public final class PackageFiles {
  private final SortedMap<String, Data> files = new TreeMap<>();

  public static void requireFree(Path target) {
    String[] inside = target.toFile().list();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        && (PackageZip.hasZipName(target) || inside == null || inside.length > 0)) {
      throw new BadInputException(
          Place.of(target), "exists already; remove it, or choose another --out");
    }
  }

  void add(String path, String text) {
    add(path, Data.of(text));
  }

  public void add(String path, Data content) {
    files.put(path, content);
  }

  /** Whether the path is taken, by a file or by a folder. */
  boolean has(String path) {
    return files.keySet().stream()
        .anyMatch(taken -> taken.equals(path) || taken.startsWith(path + "/"));
  }

  /** The paths that the format forbids. */
  List<String> badNames() {
    return files.keySet().stream()
        .filter(
            path ->
                !path.equals(".timelimit")
                    && !Stream.of(path.split("/"))
                        .allMatch(name -> name.matches("[a-zA-Z0-9_][a-zA-Z0-9_.-]{0,254}")))
        .toList();
  }

  public void writeTo(Path target) {
    try {
      if (PackageZip.hasZipName(target)) {
        ZipWriter.write(target, files, PackageFiles::isScript);
      } else {
        writeFolder(target.toAbsolutePath().normalize());
      }
    } catch (IOException e) {
      throw new JudgeException("cannot write " + target, e);
    }
  }

  private static boolean isScript(String path) {
    return path.endsWith("/build") || path.endsWith("/run");
  }

  private void writeFolder(Path target) throws IOException {
    Path partial =
        target.resolveSibling("." + target.getFileName() + "-" + UUID.randomUUID() + ".partial");
    try {
      for (Map.Entry<String, Data> file : files.entrySet()) {
        Path path = partial.resolve(file.getKey());
        AtomicFiles.write(path, out -> file.getValue().writeTo(out));
        if (isScript(file.getKey())) {
          path.toFile().setExecutable(true, false);
        }
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      FileTrees.delete(partial);
    }
  }
}
