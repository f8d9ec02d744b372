package gavel.judge;

import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.format.ProblemCopy;
import gavel.source.handin.FileListing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Recognises the problems' own files, and the copies of them in a student's clone, so that none is
 * graded as the student's work.
 */
final class TeachersFiles {
  private static final int MOST_DESCRIPTORS = 500;
  private static final Pattern IN_A_PROBLEMS_FOLDER =
      Pattern.compile("(?s)((?:.*/)?problems/([^/]+)/)(.*)");

  private final List<Problem> problems;
  private final Set<Path> originals = new HashSet<>();

  TeachersFiles(List<Problem> problems) {
    this.problems = problems;
    for (Problem problem : problems) {
      Optional<Path> project = problem.origin().project();
      problem.programs().stream()
          .map(TeachersFiles::real)
          .filter(program -> !project.equals(Optional.of(program)))
          .forEach(originals::add);
      // A descriptor, a project or a folder of tests may share its folder with the student's work.
      Path place = real(problem.origin().path());
      problem.origin().secrets().stream()
          .filter(
              secret -> !place.startsWith(secret) && project.filter(secret::startsWith).isEmpty())
          .forEach(originals::add);
    }
  }

  static boolean liesInAProblemsFolder(String path) {
    return IN_A_PROBLEMS_FOLDER.matcher(path).matches();
  }

  boolean isOriginal(Path file) {
    return originals.stream().anyMatch(real(file)::startsWith);
  }

  /**
   * Says which paths of the listing are the teacher's. If the user names an example itself as the
   * work, it is graded.
   */
  Predicate<String> in(FileListing listing) {
    Path root = real(listing.root());
    Set<String> claimed = new HashSet<>();
    originals.stream()
        .filter(path -> path.startsWith(root))
        .forEach(
            path -> claimed.add(FilenameUtils.separatorsToUnix(root.relativize(path).toString())));
    listing.paths().stream()
        .filter(
            path ->
                path.matches("(?s).*\\.ya?ml")
                    && Files.isRegularFile(root.resolve(path), LinkOption.NOFOLLOW_LINKS))
        .limit(MOST_DESCRIPTORS)
        .forEach(
            yaml ->
                ProblemCopy.programsOf(root.resolve(yaml))
                    .forEach(
                        program ->
                            Stream.ofNullable(
                                    FilenameUtils.normalizeNoEndSeparator(
                                        FilenameUtils.getPath(yaml) + program.replace('\0', ' '),
                                        true))
                                .forEach(claimed::add)));
    return path -> isWithin(path, claimed) || isCopy(root, path);
  }

  private static boolean isWithin(String path, Set<String> places) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (places.contains(path.substring(0, end))) {
        return true;
      }
    }
    return false;
  }

  /**
   * In problems/ID, a file is the teacher's if it has the place of one of the programs, or the
   * place and bytes of any file.
   */
  private boolean isCopy(Path root, String path) {
    Matcher parts = IN_A_PROBLEMS_FOLDER.matcher(path);
    return parts.matches()
        && problems.stream()
            .filter(
                problem ->
                    problem.id().equals(parts.group(2))
                        && problem.origin().format() == Origin.Format.DESCRIPTOR)
            .map(problem -> real(problem.origin().path().resolveSibling(parts.group(3))))
            .anyMatch(
                original ->
                    isOriginal(original) || isOtherFileWithSameText(original, root.resolve(path)));
  }

  private static boolean isOtherFileWithSameText(Path original, Path file) {
    return Files.isRegularFile(original)
        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && !original.equals(real(file))
        && Key.of(Folders.text(original)).equals(Key.of(Folders.text(file)));
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path;
    }
  }
}
