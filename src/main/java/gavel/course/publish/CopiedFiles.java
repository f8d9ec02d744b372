package gavel.course.publish;

import gavel.author.export.PackageFiles;
import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.problem.Problem;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The files of one problem's copy, by their paths in it. */
final class CopiedFiles {
  private final NavigableMap<String, Data> files = new TreeMap<>();
  private final Problem problem;

  CopiedFiles(Problem problem) {
    this.problem = problem;
  }

  /** Returns the path. */
  String add(String path, Data content) {
    Data earlier = files.put(path, content);
    if (earlier != null && !Key.of(earlier.asSavedFile()).equals(Key.of(content.asSavedFile()))) {
      throw refusal("two of its files would both be " + path + " in the copy");
    }
    return path;
  }

  BadInputException refusal(String reason) {
    return new BadInputException(
        Place.of(problem.origin().path()), "cannot be published: " + reason);
  }

  void addTo(PackageFiles whole, String folder) {
    files.forEach((path, content) -> whole.add(folder + path, content));
  }
}
