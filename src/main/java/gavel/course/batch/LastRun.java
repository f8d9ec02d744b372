package gavel.course.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The marks that an output folder's files were made from, so that one student's can be replaced.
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

  /** Empty if the class was graded on other problems or tests, or without this student. */
  public Optional<ClassMarks> replacing(ClassMarks.Plan plan, Marks fresh) {
    Predicate<Marks> isTheirs = row -> row.student().page().equals(fresh.student().page());
    return Optional.of(marks)
        .filter(
            old ->
                old.plan().problems().equals(plan.problems())
                    && old.students().stream().anyMatch(isTheirs))
        .map(
            old ->
                new ClassMarks(
                    old.plan(),
                    old.students().stream()
                        .map(
                            row ->
                                isTheirs.test(row)
                                    ? new Marks(
                                        row.position(),
                                        fresh.student(),
                                        fresh.standing(),
                                        fresh.tasks())
                                    : row)
                        .toList()));
  }
}
