package gavel.run.sandbox.linux;

import gavel.run.sandbox.posix.OpenFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;

/**
 * Stands in for the chmod with which a linker makes its output executable. The call's path is not
 * read, as the program could change it meanwhile: every file of its folder becomes executable.
 */
final class ExecutableFiles {
  private static final int MOST_FILES = 1000;

  private ExecutableFiles() {}

  static void allowIn(Path folder) {
    try (Stream<Path> files =
        Files.find(
            folder,
            Integer.MAX_VALUE,
            (file, kind) -> kind.isRegularFile() && !Files.isExecutable(file))) {
      Path real = folder.toRealPath();
      files.limit(MOST_FILES).forEach(file -> allow(file, real));
    } catch (IOException | UncheckedIOException changedMeanwhile) {
      // The program has removed a folder that was being listed.
    }
  }

  /**
   * The program may swap a file or a folder for a link at any moment, so what was opened is
   * checked.
   */
  private static void allow(Path file, Path folder) {
    try (OpenFile opened = OpenFile.open(file, Landlock.O_PATH)) {
      Path held = Path.of("/proc/self/fd/" + opened.number());
      if (Files.readSymbolicLink(held).startsWith(folder)
          && Files.isRegularFile(held)
          && Files.getAttribute(held, "unix:nlink").equals(1)) {
        Files.setPosixFilePermissions(held, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    } catch (IOException gone) {
      // It was a compiler's temporary file.
    }
  }
}
