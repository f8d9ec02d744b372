package gavel.course.batch;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.Lazy;
import gavel.course.assignment.FileRule;
import gavel.course.assignment.Handin;
import gavel.course.assignment.HandinStatus;
import gavel.course.assignment.StudentFolder;
import gavel.course.download.Download;
import gavel.course.download.Upload;
import gavel.language.Languages;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds each problem's submission in one student's upload, which it unpacks when first asked. */
final class Handins {
  private static final FileRule ANY_PROGRAM = FileRule.namedAfter(List.of(), true);

  private final Optional<Upload> upload;
  private final Lazy<List<StudentFolder>> places;

  Handins(Download download, Optional<Upload> upload, Path folder, Languages languages) {
    this.upload = upload;
    this.places =
        new Lazy<>(
            () ->
                download.unpack(upload.orElseThrow(), folder).stream()
                    .map(place -> new StudentFolder(place, languages, Set.of()))
                    .toList());
  }

  Handin find(FileRule rule, boolean onlyProblem) {
    if (upload.isEmpty()) {
      return new Handin.Unusable(HandinStatus.MISSING, "nothing was handed in");
    }
    FileRule applied = onlyProblem && upload.get().isNamedAfterStudent() ? ANY_PROGRAM : rule;
    try {
      for (StudentFolder place : places.get()) {
        Handin handin = place.find(applied);
        if (!(handin instanceof Handin.Unusable unusable
            && unusable.status() == HandinStatus.MISSING)) {
          return handin;
        }
      }
      return places.get().get(0).find(applied);
    } catch (BadInputException refusal) {
      return new Handin.Unusable(HandinStatus.REFUSED, Causes.of(refusal));
    }
  }
}
