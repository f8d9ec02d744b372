package gavel.run.sandbox.user;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** Works out what file modes allow to a user who owns nothing. */
final class FileModes {
  private static final int OTHERS_READ = 04;
  private static final int OTHERS_ENTER = 01;

  private FileModes() {}

  static int number(Path path, String attribute) throws IOException {
    return (Integer) Files.getAttribute(path, "unix:" + attribute, LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * The outermost folder, or else the file itself, whose mode keeps such a user from a real path.
   */
  static Optional<Path> barrier(Path real) throws IOException {
    Optional<Path> above = real.getParent() == null ? Optional.empty() : barrier(real.getParent());
    boolean isOpen =
        (number(real, "mode") & (Files.isDirectory(real) ? OTHERS_ENTER : OTHERS_READ)) != 0;
    return above.isPresent() || isOpen ? above : Optional.of(real);
  }
}
