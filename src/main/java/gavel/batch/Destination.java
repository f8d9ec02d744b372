package gavel.batch;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.LastRun;
import gavel.course.roster.Student;
import gavel.report.Words;
import gavel.report.classroom.ClassFiles;
import gavel.report.classroom.OutputFolder;
import gavel.report.classroom.SourceCopies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder to which a batch or a merge writes.
 *
 * @param replace whether to go on even if that drops graded work, adjustments or an appeal's mark
 */
public record Destination(Path path, boolean replace) {
  /** Refuses a folder in which results would replace, or mix with, what the batch reads. */
  void checkApartFrom(BatchRequest request) throws IOException {
    Path written = real(path);
    Set<Path> named = new HashSet<>();
    for (Path download : request.downloads()) {
      Path read = real(download);
      if (!named.add(read)) {
        throw new BadInputException(Place.of(download), "is named twice");
      }
      if ((written.startsWith(read) && !read.equals(written.getParent()))
          || Stream.of(
                  OutputFolder.PAGES,
                  OutputFolder.TEAM_PAGES,
                  OutputFolder.SOURCES,
                  OutputFolder.APPEALS)
              .map(written::resolve)
              .anyMatch(read::startsWith)) {
        throw new BadInputException(
            Place.of(path), "would mix results with the students' work; give --out another folder");
      }
    }
    for (Path sheet : request.sheets().files()) {
      if (written.equals(real(sheet).getParent()) && ClassFiles.isOwn(Folders.name(real(sheet)))) {
        throw new BadInputException(
            Place.of(sheet), "would be overwritten; rename it, or give --out another folder");
      }
    }
  }

  /**
   * Writes the staff's files, and moves all of this run's files into place, unless that loses
   * results.
   *
   * @param hasSheet whether the run was given a sheet of adjustments
   * @param appealing the students of an appeal, whose files alone are replaced; empty for the whole
   *     class
   */
  void publish(
      ClassMarks marks,
      OutputFolder folder,
      boolean hasSheet,
      List<Student> appealing,
      BatchListener listener) {
    Optional<Rerun> rerun = lastRun().map(last -> new Rerun(path, last.marks(), marks));
    if (!replace) {
      rerun.ifPresent(again -> again.refuseLosses(hasSheet, !appealing.isEmpty()));
    }
    ClassFiles.write(marks, folder);
    moveIntoPlace(
        folder,
        name ->
            appealing.isEmpty()
                ? !name.startsWith(OutputFolder.APPEALS + "/")
                : appealing.stream().anyMatch(student -> SourceCopies.isOf(student, name)),
        listener);
    rerun.flatMap(again -> again.changes(appealing)).ifPresent(listener::notice);
  }

  /** Also removes the files of earlier runs that are {@code outdated}. */
  void moveIntoPlace(OutputFolder folder, Predicate<String> outdated, BatchListener listener) {
    List<Path> kept = folder.publish(outdated);
    if (!kept.isEmpty()) {
      listener.notice(
          "kept "
              + Words.count(kept.size(), "file")
              + " that gavel did not write or that may have been edited, as "
              + kept.stream()
                  .map(file -> path.resolve(path.relativize(file).getName(0)).toString())
                  .distinct()
                  .collect(Collectors.joining(", "))
              + "; to make a changed mark last, put it in a sheet for --adjust");
    }
  }

  /** With {@link #replace}, marks that cannot be read are dropped like any others. */
  private Optional<LastRun> lastRun() {
    try {
      return LastRun.in(path);
    } catch (BadInputException damaged) {
      if (replace) {
        return Optional.empty();
      }
      throw new BadInputException(damaged.getMessage() + "; add --replace to write over it");
    }
  }

  /** Resolves links in as much of the path as exists. */
  static Path real(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    return Files.exists(absolute) || parent == null
        ? absolute.toRealPath()
        : real(parent).resolve(absolute.getFileName()).normalize();
  }
}
