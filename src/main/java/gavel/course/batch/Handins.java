package gavel.course.batch;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.course.download.UnpackedUpload;
import gavel.course.download.Upload;
import gavel.judge.StudentWork;
import gavel.source.Languages;
import gavel.source.handin.FileRule;
import gavel.source.handin.Handin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds each problem's submission in one student's upload, which it unpacks when first asked. */
final class Handins {
  private static final int MOST_ATTEMPTS_JOINED = 20;

  private final Assignment assignment;
  private final Languages languages;
  private final Upload upload;
  private final UnpackedUpload files;
  private final StudentWork last;
  private final Map<Integer, Optional<StudentWork>> joined = new HashMap<>();

  Handins(Assignment assignment, Upload upload, UnpackedUpload files, Languages languages) {
    this.assignment = assignment;
    this.languages = languages;
    this.upload = upload;
    this.files = files;
    last = new StudentWork(assignment.problems(), files::last, languages);
  }

  /** In the last attempt alone. */
  Handin find(Task task) {
    boolean anyNameWillDo = assignment.tasks().size() == 1 && upload.last().isNamedAfterStudent();
    return last.find(task.problem(), anyNameWillDo ? FileRule.ANY_PROGRAM : task.files());
  }

  /**
   * Searches in the last two attempts together, in the last three, and so on, wherever that adds a
   * file.
   */
  List<Supplier<Handin>> withEarlierAttempts(Task task) {
    return IntStream.rangeClosed(2, Math.min(upload.attempts().size(), MOST_ATTEMPTS_JOINED))
        .mapToObj(
            count ->
                joined.computeIfAbsent(
                    count,
                    absent ->
                        files
                            .together(count)
                            .map(
                                listing ->
                                    new StudentWork(
                                        assignment.problems(), () -> List.of(listing), languages))))
        .flatMap(Optional::stream)
        .<Supplier<Handin>>map(work -> () -> work.find(task.problem(), task.files()))
        .toList();
  }

  /** Where the files of a submission come from. */
  List<UnpackedUpload.Origin> origins(Handin.Found handin) {
    return handin.source().files().stream()
        .flatMap(file -> files.origin(handin.folder().resolve(file.name())).stream())
        .toList();
  }
}
