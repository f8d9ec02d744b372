package gavel.batch;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Diagnostic;
import gavel.base.Place;
import gavel.base.SafeText;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Circumstances;
import gavel.course.roster.Student;
import gavel.report.classroom.OutputFolder;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a run would do to the marks that an earlier run left in the same folder. */
final class Rerun {
  private static final int MOST_NAMED = 40;

  private final Path folder;
  private final ClassMarks before;
  private final ClassMarks after;
  private final Map<String, List<StudentMarks>> byName = new HashMap<>();

  Rerun(Path folder, ClassMarks before, ClassMarks after) {
    this.folder = folder;
    this.before = before;
    this.after = after;
    for (StudentMarks row : after.students()) {
      Stream.of(row.student().label(), row.student().id(), row.circumstances().group())
          .filter(name -> !name.isEmpty())
          .forEach(name -> byName.computeIfAbsent(name, absent -> new ArrayList<>()).add(row));
    }
  }

  /**
   * Refuses a run that loses graded work, a teacher's adjustments or marks, or what an appeal
   * gained.
   *
   * @param hasSheet whether the run was given a sheet of adjustments
   * @param isAppeal whether the run is itself an appeal
   */
  void refuseLosses(boolean hasSheet, boolean isAppeal) {
    List<Diagnostic> losses = new ArrayList<>();
    BiConsumer<String, Predicate<StudentMarks>> refuse =
        (sentence, isLost) -> {
          List<String> names =
              before.students().stream().filter(isLost).map(row -> row.student().label()).toList();
          if (!names.isEmpty()) {
            losses.add(new Diagnostic(Place.of(folder), sentence.formatted(listed(names))));
          }
        };
    boolean sharesAProblem =
        before.plan().problems().stream().anyMatch(problem -> indexAfter(problem) >= 0);
    refuse.accept(
        "holds graded work of %s that this run would not grade; "
            + (sharesAProblem
                ? "name every download in one command"
                : "that work is for other problems, so give --out another folder")
            + ", or add --replace to drop that work",
        this::losesWork);
    Predicate<StudentMarks> losesTheSheet =
        row ->
            !hasSheet
                && row.circumstances().adjusted()
                && successor(row).filter(next -> !next.circumstances().adjusted()).isPresent();
    refuse.accept(
        "holds adjusted marks for %s; give the same --adjust, or add --replace to drop the adjustments",
        losesTheSheet);
    refuse.accept(
        "holds marks given by hand to %s that this run lacks; keep them in 'by-hand' and in the sheet for --adjust, or add --replace to drop them",
        row -> !losesTheSheet.test(row) && !losesWork(row) && losesAGivenMark(row));
    refuse.accept(
        "holds an appeal of %s, whose mark this run would lower; run it as the appeal was run, or add --replace",
        row -> !isAppeal && !losesWork(row) && losesAnAppeal(row));
    if (!losses.isEmpty()) {
      throw new BadInputException(losses);
    }
  }

  /** A sentence on the marks that change, if any do, and on those of the students who appeal. */
  Optional<String> changes(List<Student> appealing) {
    List<String> changes = new ArrayList<>();
    for (StudentMarks row : before.students()) {
      StudentMarks next = successor(row).orElse(row);
      String label = next.student().label();
      boolean appeals = appealing.stream().anyMatch(student -> student.label().equals(label));
      if (!score(next).equals(score(row))
          && (appeals || row.student().handedIn() || row.circumstances().adjusted())) {
        changes.add(label + " had " + score(row) + " and now has " + score(next));
      } else if (appeals) {
        changes.add(label + " had " + score(row) + " and still has " + score(row));
      }
    }
    return changes.isEmpty()
        ? Optional.empty()
        : Optional.of("in the gradebook, " + listed(changes));
  }

  /**
   * Whether a graded program would go missing, or give way to another because a download is left
   * out.
   */
  private boolean losesWork(StudentMarks row) {
    Optional<StudentMarks> next = successor(row);
    boolean lacksAttempts =
        next.filter(now -> now.attempts().lacksSomeOf(row.attempts())).isPresent();
    for (int i = 0; i < row.tasks().size(); i++) {
      ProblemMarks old = row.tasks().get(i);
      int index = indexAfter(before.plan().problems().get(i));
      if (old.status() == HandinStatus.GRADED
          && next.filter(any -> index >= 0)
              .map(now -> now.tasks().get(index))
              .filter(now -> now.status() == HandinStatus.GRADED)
              .filter(now -> !lacksAttempts || now.fingerprint().equals(old.fingerprint()))
              .isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private boolean losesAGivenMark(StudentMarks row) {
    Optional<Circumstances> next = successor(row).map(StudentMarks::circumstances);
    return row.circumstances().given().stream()
        .anyMatch(given -> next.flatMap(now -> now.pointsFor(given.mark())).isEmpty());
  }

  private boolean losesAnAppeal(StudentMarks row) {
    return Files.exists(folder.resolve(OutputFolder.APPEALS).resolve(row.student().page()))
        && earned(row).isPresent()
        && successor(row)
            .flatMap(Rerun::earned)
            .filter(next -> next.compareTo(earned(row).orElseThrow()) < 0)
            .isPresent();
  }

  /** The mark before the teacher's adjustments and marks by hand. */
  private static Optional<BigDecimal> earned(StudentMarks row) {
    return row.testScore().map(row.circumstances()::afterLateness);
  }

  /** The same student's new row. For a group's hand-in that had a row of its own, a member's. */
  private Optional<StudentMarks> successor(StudentMarks row) {
    Student student = row.student();
    return Stream.of(student.label(), student.id())
        .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
        .filter(
            next ->
                (!student.id().isEmpty() && student.id().equals(next.student().id()))
                    || student.label().equals(next.circumstances().group())
                    || (student.label().equals(next.student().label()) && !isANamesake(row, next)))
        .min(Comparator.comparing(next -> !student.label().equals(next.student().label())));
  }

  /** A student's id also changes when a roster is added, but then their work stays the same. */
  private static boolean isANamesake(StudentMarks row, StudentMarks next) {

    return !row.student().id().isEmpty()
        && !next.student().id().isEmpty()
        && !row.fingerprints().equals(next.fingerprints());
  }

  private int indexAfter(ClassMarks.Part problem) {
    return after.plan().problems().stream().map(ClassMarks.Part::id).toList().indexOf(problem.id());
  }

  private static String score(StudentMarks row) {
    return row.score().map(Decimals::plain).orElse("no score");
  }

  private static String listed(List<String> names) {
    return SafeText.escapeLine(
            String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size()))))
        + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
  }
}
