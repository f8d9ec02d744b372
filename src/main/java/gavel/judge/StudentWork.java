package gavel.judge;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.problem.Problem;
import gavel.source.Languages;
import gavel.source.handin.FileListing;
import gavel.source.handin.FileRule;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import gavel.source.handin.ProgramFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One student's files, without the teacher's, in which each problem's program is looked up. */
public final class StudentWork {
  private final Languages languages;
  private final TeachersFiles teachers;
  private final Supplier<List<Reading>> readings;

  /** {@code setAside} are the sources that turned out to be the problems' own. */
  private record Reading(FileListing files, List<String> setAside) {}

  /**
   * @param listing is asked once, and may refuse the work with a {@link BadInputException}
   */
  public StudentWork(List<Problem> problems, Supplier<FileListing> listing, Languages languages) {
    this.languages = languages;
    teachers = new TeachersFiles(problems);
    readings = Lazy.once(() -> withoutTheTeachers(listing.get()).toList());
  }

  /** A folder, or a single file that stands for one. */
  public static StudentWork at(Path location, List<Problem> problems, Languages languages) {
    return new StudentWork(
        problems,
        () ->
            Files.isDirectory(location)
                ? FileListing.ofFolder(location, languages)
                : FileListing.ofFile(location),
        languages);
  }

  /**
   * The program that starts in a file which the user named.
   *
   * @throws BadInputException if it cannot be handed in
   */
  public static Handin.Found startingIn(Path file, Problem problem, Languages languages) {
    return ProgramFinder.startingIn(
        file, new TeachersFiles(List.of(problem))::isOriginal, problem.wanted(languages));
  }

  /**
   * Finds the student's program for one problem, or says why there is none.
   *
   * @throws JudgeException if a file cannot be read
   */
  public Handin find(Problem problem, FileRule rule) {
    try {
      for (Reading reading : readings.get()) {
        Handin handin = find(problem, rule, reading);
        if (!handin.isMissing()) {
          return handin;
        }
      }
      return find(problem, rule, readings.get().get(0));
    } catch (BadInputException refusal) {
      return Handin.Unusable.of(HandinStatus.REFUSED, Causes.of(refusal));
    }
  }

  private Handin find(Problem problem, FileRule rule, Reading reading) {
    Handin handin = ProgramFinder.find(reading.files(), rule, problem.wanted(languages));
    if (handin instanceof Handin.Found found
        && TeachersFiles.liesInAProblemsFolder(found.path())
        && rule.globs().isEmpty()) {
      return found.withDoubt(
          found.path() + " lies in a problem's own folder, and may be the teacher's");
    }
    if (handin instanceof Handin.Unusable unusable
        && unusable.status() == HandinStatus.MISSING
        && !reading.setAside().isEmpty()) {
      return Handin.Unusable.of(
          HandinStatus.MISSING,
          unusable.reason()
              + "; the problems' own files, such as "
              + reading.setAside().get(0)
              + ", do not count");
    }
    return handin;
  }

  private Stream<Reading> withoutTheTeachers(FileListing listing) {
    Predicate<String> isTeachers = teachers.in(listing);
    List<String> setAside =
        listing.paths().stream().filter(languages::isCode).filter(isTeachers).toList();
    return listing
        .without(path -> languages.isCode(path) && isTeachers.test(path))
        .andUnwrapped()
        .stream()
        .map(files -> new Reading(files, setAside));
  }
}
