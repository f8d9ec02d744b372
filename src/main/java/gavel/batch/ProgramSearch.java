package gavel.batch;

import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.course.download.Attempt;
import gavel.course.download.FormerNames.Naming;
import gavel.course.download.GitHistory;
import gavel.course.download.Layout;
import gavel.course.download.MeantFor;
import gavel.course.download.UnpackedAttempts;
import gavel.course.download.UnpackedAttempts.Origin;
import gavel.judge.StudentWork;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.source.Languages;
import gavel.source.SourceFile;
import gavel.source.handin.FileRule;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import gavel.source.outline.Outline;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds programs in the attempts of one student or group. Each attempt is unpacked when it is first
 * needed.
 */
final class ProgramSearch {
  private static final int MOST_ATTEMPTS_JOINED = 20;
  private static final int LARGEST_SCANNED = 1 << 20;
  private static final Pattern ARCHIVE_OR_NOTEBOOK =
      Pattern.compile("(?is).*\\.(7z|gz|ipynb|jar|rar|tar|tgz|zip)");

  private static final Pattern NO_EXTENSION =
      Pattern.compile("(?i)(?!readme$|licen[cs]e$|makefile$)[^.]+");

  private final Assignment assignment;
  private final UnpackedAttempts files;
  private final Languages languages;
  private final Map<Attempt, StudentWork> alone = new HashMap<>();
  private final Map<List<Attempt>, Optional<StudentWork>> joined = new HashMap<>();

  /** The attempts are unpacked into {@code emptyFolder}. */
  ProgramSearch(Assignment assignment, Path emptyFolder, Languages languages, GitHistory git) {
    this.assignment = assignment;
    this.languages = languages;
    files =
        new UnpackedAttempts(
            emptyFolder,
            languages,
            git,
            assignment.tasks().stream().map(Task::files).toList(),
            assignment.problems().stream().anyMatch(Problem::hasUnitTests));
  }

  Handin find(Task task, Attempt attempt) {
    StudentWork work =
        alone.computeIfAbsent(
            attempt,
            absent ->
                new StudentWork(assignment.problems(), () -> files.listing(attempt), languages));
    if (attempt.layout() == Layout.SERVER) {
      return onAServer(task, attempt, work);
    }
    boolean anyNameWillDo = assignment.tasks().size() == 1 && attempt.isNamedAfterStudent();
    return work.find(task.problem(), anyNameWillDo ? FileRule.ANY_PROGRAM : task.files());
  }

  private Handin onAServer(Task task, Attempt attempt, StudentWork work) {
    Optional<MeantFor> meantFor = attempt.meantFor();
    if (meantFor.filter(meant -> meant.rulesOut(task.id())).isPresent()) {
      return Handin.Unusable.of(HandinStatus.MISSING, "the attempt is for another problem");
    }
    Optional<MeantFor> own = meantFor.filter(meant -> meant.problem().equals(task.id()));
    Handin handin = asItWasNamed(task, attempt.formerNames(), own.isPresent(), work);
    if (handin.isMissing() && own.filter(MeantFor::only).isPresent()) {
      handin = work.find(task.problem(), FileRule.ANY_PROGRAM);
    }
    // It would take the place of the work that counts.
    return handin instanceof Handin.Found found
            && !origins(found).isEmpty()
            && origins(found).stream().noneMatch(this::isMarked)
        ? Handin.Unusable.of(HandinStatus.MISSING, found.path() + " is empty, or holds only tests")
        : handin;
  }

  /** A file stays with the problem that it was named for, whatever ids the problems have now. */
  private static Handin asItWasNamed(
      Task task, Map<String, Naming> former, boolean anyNameWillDo, StudentWork work) {
    Naming then = former.get(task.id());
    if (then != null) {
      Handin handin = work.find(task.problem(), then.rule(anyNameWillDo));
      if (!handin.isMissing()) {
        return handin;
      }
    }
    Handin handin = work.find(task.problem(), Naming.of(task).rule(anyNameWillDo));
    return handin instanceof Handin.Found found
            && former.values().stream()
                .filter(other -> then != null || other.names().contains(task.id()))
                .anyMatch(other -> other.rule(false).matches(found.path()))
        ? Handin.Unusable.of(
            HandinStatus.MISSING,
            found.path() + " was handed in for a problem that has another id now")
        : handin;
  }

  /** The folder that stands for the top of an attempt, in what {@link #find} returns. */
  Path rootOf(Attempt attempt) {
    return files.listing(attempt).root();
  }

  /**
   * Searches in the last two attempts together, then in the last three, and so on, wherever that
   * adds a file.
   */
  List<Supplier<Handin>> withEarlierAttempts(Task task, List<Attempt> attempts) {
    return IntStream.rangeClosed(2, Math.min(attempts.size(), MOST_ATTEMPTS_JOINED))
        .mapToObj(count -> attempts.subList(attempts.size() - count, attempts.size()))
        .flatMap(some -> joined.computeIfAbsent(some, this::join).stream())
        .<Supplier<Handin>>map(work -> () -> work.find(task.problem(), task.files()))
        .toList();
  }

  /** Where the files of a program come from. */
  List<Origin> origins(Handin handin) {
    return handin instanceof Handin.Found found
        ? found.source().files().stream()
            .flatMap(file -> files.origin(found.folder().resolve(file.name())).stream())
            .toList()
        : List.of();
  }

  List<Origin> origins(SubmissionResult result) {
    return result instanceof SubmissionResult.Graded graded
        ? graded.handin().map(this::origins).orElse(List.of())
        : List.of();
  }

  List<String> uploadsOf(Origin file) {
    return files.uploadsOf(file);
  }

  /** The files of all the programs in one attempt. */
  List<Origin> programFiles(Attempt attempt) {
    return assignment.tasks().stream()
        .flatMap(task -> origins(find(task, attempt)).stream())
        .toList();
  }

  /**
   * Empty files, and tests that earn no points, are no code. An attempt or a file that is refused
   * counts as holding code, so that its refusal is reported.
   */
  boolean holdsCode(Attempt attempt) {
    return paths(attempt).isEmpty() || codeFiles(attempt).stream().anyMatch(this::isMarked);
  }

  private boolean isMarked(Origin file) {
    if (!Files.isRegularFile(file.unpacked(), LinkOption.NOFOLLOW_LINKS)) {
      return true;
    }
    boolean marksTests =
        assignment.problems().stream()
            .flatMap(problem -> problem.entries(TestEntry.class).stream())
            .anyMatch(TestEntry::marksOwnTests);
    SourceFile source =
        new SourceFile(file.path(), Data.of(Data.of(file.unpacked()).head(LARGEST_SCANNED)));
    return !source.text().isBlank()
        && (marksTests || !source.outlined().outline().has(Outline.Trait.UNIT_TEST));
  }

  /** Every source file of an attempt, whether or not it is part of a program. */
  List<Origin> codeFiles(Attempt attempt) {
    return paths(attempt).orElse(List.of()).stream()
        .flatMap(path -> files.origin(files.listing(attempt).root().resolve(path)).stream())
        .toList();
  }

  /**
   * The source files, and those that may hold a program which gavel cannot read, such as a.py.txt
   * or a.rar.
   */
  List<String> possiblePrograms(Attempt attempt) {
    return paths(attempt).orElse(List.of()).stream()
        .filter(
            path ->
                languages.isCode(path)
                    || languages.isCode(FilenameUtils.removeExtension(path))
                    || ARCHIVE_OR_NOTEBOOK.matcher(path).matches()
                    || NO_EXTENSION.matcher(FilenameUtils.getName(path)).matches())
        .toList();
  }

  /** Empty if the attempt is refused. */
  private Optional<List<String>> paths(Attempt attempt) {
    try {
      return Optional.of(files.listing(attempt).paths());
    } catch (BadInputException refused) {
      return Optional.empty();
    }
  }

  private Optional<StudentWork> join(List<Attempt> attempts) {
    return files
        .together(attempts)
        .map(listing -> new StudentWork(assignment.problems(), () -> listing, languages));
  }
}
