package gavel.course.assignment;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.NaturalOrder;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists what a student wrote, without what editors, build tools and the teacher put beside it. */
final class FolderListing {
  private static final int MOST_ENTRIES = 20_000;
  private static final Pattern LITTER =
      Pattern.compile(
          "\\..*|__MACOSX|__pycache__|node_modules|venv|cmake-build-.*|(module|package)-info\\.java");
  private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "out", "bin");

  private final Set<Path> notTheirs;
  private final List<String> files = new ArrayList<>();
  private int entries;

  private FolderListing(Set<Path> notTheirs) {
    this.notTheirs = notTheirs.stream().map(FolderListing::real).collect(Collectors.toSet());
  }

  /** Paths from {@code root}, with slashes, in natural order. A link is listed as a file. */
  static List<String> of(Path root, Set<Path> notTheirs) {
    FolderListing listing = new FolderListing(notTheirs);
    listing.collect(real(root), "");
    return listing.files.stream().sorted(NaturalOrder::compare).toList();
  }

  private void collect(Path folder, String prefix) {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        if (++entries > MOST_ENTRIES) {
          throw new BadInputException("there are more than " + MOST_ENTRIES + " files");
        }
        String name = String.valueOf(child.getFileName());
        if (LITTER.matcher(name).matches() || notTheirs.contains(child)) {
          continue;
        }
        if (!Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
          files.add(prefix + name);
        } else if (mayHoldWork(child, prefix, name)) {
          collect(child, prefix + name + "/");
        }
      }
    } catch (IOException e) {
      throw new BadInputException("the folder ./" + prefix + " cannot be read: " + Causes.of(e));
    }
  }

  private static boolean mayHoldWork(Path folder, String prefix, String name) {
    String above = "/" + prefix;
    // Below src/, a folder called "build" is a package.
    boolean built = BUILD_FOLDERS.contains(name) && !above.contains("/src/");
    boolean unitTests =
        above.endsWith("/src/")
            && name.equals("test")
            && Files.isDirectory(folder.resolveSibling("main"));
    return !built && !unitTests;
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path;
    }
  }
}
