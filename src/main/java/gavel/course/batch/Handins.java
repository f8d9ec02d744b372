package gavel.course.batch;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.StudentWork;
import gavel.course.assignment.Task;
import gavel.course.download.Download;
import gavel.course.download.Upload;
import gavel.language.Languages;
import gavel.language.handin.FileRule;
import gavel.language.handin.Handin;
import gavel.language.handin.HandinStatus;
import java.nio.file.Path;
import java.util.Optional;

/** Finds each problem's submission in one student's upload, which it unpacks when first asked. */
final class Handins {
  private final Optional<StudentWork> work;
  private final boolean anyNameWillDo;

  Handins(
      Assignment assignment,
      Download download,
      Optional<Upload> upload,
      Path folder,
      Languages languages) {
    work =
        upload.map(
            files ->
                new StudentWork(
                    assignment, () -> download.unpack(files, folder, languages), languages));
    anyNameWillDo =
        assignment.tasks().size() == 1 && upload.filter(Upload::isNamedAfterStudent).isPresent();
  }

  Handin find(Task task) {
    return work.map(
            files ->
                files.find(task.problem(), anyNameWillDo ? FileRule.ANY_PROGRAM : task.files()))
        .orElse(Handin.Unusable.of(HandinStatus.MISSING, "nothing was handed in"));
  }
}
