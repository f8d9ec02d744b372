package gavel.source.handin;

import gavel.base.ByteSize;
import gavel.base.store.Data;
import gavel.source.ProjectLayout;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.UnitTesting;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Unit tests see all that was handed in: classes that they load by name, sources and resources. */
public record WholeHandin(FileListing listing, UnitTesting project) {
  /** For the files besides the program. They are held in memory. */
  public static final ByteSize ROOM = ByteSize.megabytes(16);

  public static final int MOST_FILES = 2000;

  private static final List<String> USUAL_SOURCE_FOLDERS = List.of("src/main/java/", "src/");

  /** Compiled code is never taken from a student, as gavel could not check or guard it. */
  private static final Pattern NEVER_TAKEN =
      Pattern.compile("(?is).*\\.(class|jar|pyc|pyd|pth|so|dll|dylib|exe|zip)");

  public static boolean mayTake(String path) {
    return !NEVER_TAKEN.matcher(path).matches();
  }

  /**
   * In a hand-in that is laid out as the project is, sources count only in the project's folders.
   */
  FileListing withoutStraySources() {
    return listing.paths().stream().anyMatch(path -> isJava(path) && isInASourceFolder(path))
        ? listing.without(path -> isJava(path) && !isInASourceFolder(path))
        : listing;
  }

  private static boolean isJava(String path) {
    return path.endsWith(".java");
  }

  private boolean isInASourceFolder(String path) {
    return project.sourceFolders().stream().anyMatch(folder -> ("/" + path).contains("/" + folder));
  }

  /** The folder of the hand-in that stands for the project's top, going by one of its sources. */
  String topAbove(CandidateFile file) {
    String root =
        file.obstacle().isPresent()
            ? file.folder()
            : ProjectLayout.rootOf(new SourceFile(file.path(), file.content()));
    Stream<String> byFolder =
        Stream.concat(project.sourceFolders().stream(), USUAL_SOURCE_FOLDERS.stream())
            .flatMap(folder -> without(root, folder));
    Stream<String> byFile =
        project.solution().stream().flatMap(solved -> without(file.path(), solved.name()));
    return Stream.concat(byFolder, byFile)
        .min(Comparator.comparingInt(String::length))
        .orElse(root);
  }

  private static Stream<String> without(String path, String end) {
    return ("/" + path).endsWith("/" + end)
        ? Stream.of(path.substring(0, path.length() - end.length()))
        : Stream.empty();
  }

  /** Adds the other files in the program's folder, the smallest first, as far as there is room. */
  Handin.Found around(Handin.Found program, String folder) {
    Source source = program.source();
    Set<String> taken =
        source.files().stream().map(file -> folder + file.name()).collect(Collectors.toSet());
    List<String> paths =
        listing.paths().stream()
            .filter(path -> path.startsWith(folder) && !taken.contains(path) && mayTake(path))
            .filter(path -> !Files.isSymbolicLink(listing.root().resolve(path)))
            .sorted(
                Comparator.comparing((String path) -> !source.language().isCode(path))
                    .thenComparingLong(path -> fileAt(path).length()))
            .toList();
    List<SourceFile> others = new ArrayList<>();
    long size = 0;
    for (String path : paths) {
      size += fileAt(path).length();
      if (size <= ROOM.bytes()
          && others.size() < MOST_FILES
          && Files.isRegularFile(listing.root().resolve(path), LinkOption.NOFOLLOW_LINKS)) {
        Data content = Data.of(listing.root().resolve(path));
        others.add(
            new SourceFile(
                path.substring(folder.length()),
                Data.of(
                    (source.language().isCode(path) ? content.inUtf8() : content)
                        .head(Integer.MAX_VALUE))));
      }
    }
    Handin.Found whole =
        new Handin.Found(
            program.path(),
            program.folder(),
            source.withOthers(Stream.concat(source.others().stream(), others.stream()).toList()),
            program.doubts());
    return others.size() == paths.size()
        ? whole
        : whole.withDoubt(
            "the tests do not see "
                + paths.get(others.size())
                + ", as a hand-in's other files may come to "
                + ROOM
                + " in "
                + MOST_FILES
                + " files");
  }

  private File fileAt(String path) {
    return listing.root().resolve(path).toFile();
  }
}
