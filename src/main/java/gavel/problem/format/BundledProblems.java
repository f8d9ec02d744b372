package gavel.problem.format;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Finds the problems that come with gavel. Opening the jar as a file system is a tenth of a short
 * command's work, so the launcher keeps a copy of them beside its class-data archives.
 */
public final class BundledProblems {
  private static final String NAME = "bundled";
  private static final Lazy<Path> ROOT = new Lazy<>(BundledProblems::open);

  private BundledProblems() {}

  public static Path folder() {
    return ROOT.get().resolve("problems");
  }

  /** Makes that copy, in place of any that an earlier jar left. */
  public static void unpackInto(Path archives) throws IOException {
    Folders.list(archives).stream()
        .filter(old -> Folders.name(old).startsWith(NAME + "-"))
        .forEach(FileTrees::delete);
    Path partial = archives.resolve(NAME + "-partial");
    try (Stream<Path> files = Files.walk(ROOT.get())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        AtomicFiles.write(
            partial.resolve(ROOT.get().relativize(file).toString()), Data.of(file)::writeTo);
      }
    }
    Files.move(partial, copyIn(archives));
  }

  /** Named after the jar, so that another jar's copy is never used. */
  private static Path copyIn(Path archives) {
    File jar = Resources.location().toFile();
    return archives.resolve(NAME + "-" + jar.length() + "-" + jar.lastModified());
  }

  /** The jar stays open, as its class loader keeps it. */
  private static Path open() {
    String archives = System.getProperty("gavel.archives");
    if (archives != null && Files.isDirectory(copyIn(Path.of(archives)))) {
      return copyIn(Path.of(archives));
    }
    Path location = Resources.location();
    try {
      return (Files.isDirectory(location)
              ? location
              : FileSystems.newFileSystem(location).getPath("/"))
          .resolve(NAME);
    } catch (IOException e) {
      throw new JudgeException("cannot read " + location, e);
    }
  }
}
