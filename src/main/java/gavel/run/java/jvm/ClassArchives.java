package gavel.run.java.jvm;

import gavel.base.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Finds the class-data archive that the launcher made for guest JVMs. It holds classes of the JDK
 * only.
 */
final class ClassArchives {
  private ClassArchives() {}

  /** The launcher says where its archives are; otherwise they may lie beside the jar. */
  static Optional<Path> forGuests() {
    Path folder =
        Optional.ofNullable(System.getProperty("gavel.archives"))
            .map(Path::of)
            .orElseGet(() -> Resources.location().resolveSibling(""));
    return Optional.of(
            folder.resolve("guest-" + System.getProperty("java.runtime.version") + ".jsa"))
        .filter(Files::isReadable);
  }
}
