package gavel.problem.format.files;

import gavel.base.store.Folders;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tests in a folder named secret or hidden are hidden, in every format. */
public final class HiddenFolders {
  private static final Pattern NAME = Pattern.compile("(?i)secret|hidden");

  private HiddenFolders() {}

  public static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  /** Whether a folder has such a name itself, or is a link to one that has. */
  public static boolean isHidden(Path folder) {
    return Stream.of(folder.toAbsolutePath().normalize(), Boundary.real(folder))
        .map(Folders::name)
        .anyMatch(HiddenFolders::isName);
  }

  /**
   * Whether such a folder is on the way from a problem's folder to one of its files. Those further
   * up say only where the problem is kept.
   */
  public static boolean liesOnTheWay(Path problem, Path file) {
    Path start = problem.toAbsolutePath().normalize();
    for (Path folder = file.toAbsolutePath().normalize().getParent();
        folder != null && !start.startsWith(folder);
        folder = folder.getParent()) {
      if (isName(Folders.name(folder))) {
        return true;
      }
    }
    return false;
  }
}
