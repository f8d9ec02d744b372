package gavel.course.marks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The marks that the last run left in an output folder. A rerun is checked against them, and an
 * appeal updates them.
 */
public record LastRun(ClassMarks marks) {
  public static final String NAME = ".gavel-marks.json";

  /** Empty if the folder has none. */
  public static Optional<LastRun> in(Path folder) {
    return Optional.of(folder.resolve(NAME))
        .filter(Files::isRegularFile)
        .map(file -> StoredMarks.read(file, LastRun.class));
  }

  public void writeTo(OutputStream out) throws IOException {
    StoredMarks.write(this, out);
  }

  /**
   * The class with some rows replaced. Empty if it was graded on other tests or marks by hand, or
   * without one of these students.
   */
  public Optional<ClassMarks> replacing(ClassMarks fresh) {
    Map<String, StudentMarks> byPage = new HashMap<>();
    marks.students().forEach(row -> byPage.put(row.student().page(), row));
    for (StudentMarks row : fresh.students()) {
      StudentMarks old = byPage.get(row.student().page());
      if (old == null) {
        return Optional.empty();
      }
      byPage.put(
          row.student().page(),
          new StudentMarks(
              old.position(), row.student(), row.circumstances(), row.attempts(), row.tasks()));
    }
    ClassMarks.Plan before = marks.plan();
    ClassMarks.Plan now = fresh.plan();
    return Optional.of(
            new ClassMarks(
                before.withMarking(now.byHand(), now.sheetToMark()), List.copyOf(byPage.values())))
        .filter(
            any ->
                before.problems().equals(now.problems()) && before.byHand().equals(now.byHand()));
  }
}
