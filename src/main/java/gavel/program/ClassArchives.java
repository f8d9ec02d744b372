package gavel.program;

import gavel.core.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Finds the class-data archive that the build made for guest JVMs. It holds classes of the JDK
 * only.
 */
final class ClassArchives {
  private ClassArchives() {}

  static Optional<Path> forGuests() {
    Path archive =
        Resources.location()
            .resolveSibling("guest-" + System.getProperty("java.runtime.version") + ".jsa");
    return Files.isReadable(archive) ? Optional.of(archive) : Optional.empty();
  }
}
