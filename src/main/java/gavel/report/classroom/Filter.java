package gavel.report.classroom;

import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.problem.Verdict;
import gavel.source.handin.HandinStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A choice in the grid's list of which students to show. */
public record Filter(String key, String words, Predicate<StudentMarks> keeps) {
  static final Filter PARTLY_MISSING =
      new Filter(
          "partly-missing",
          "partly missing",
          marks ->
              marks.status() != HandinStatus.MISSING
                  && marks.tasks().stream()
                      .anyMatch(task -> task.status() == HandinStatus.MISSING));

  /** In the order of the list. */
  static List<Filter> all() {
    List<Filter> all = new ArrayList<>();
    all.add(new Filter(Verdict.AC.name(), Verdict.AC.words(), Filter::isAccepted));
    all.add(new Filter("unaccepted", "not accepted", marks -> !isAccepted(marks)));
    for (Verdict verdict : Verdict.values()) {
      if (verdict != Verdict.AC && verdict != Verdict.JE) {
        all.add(
            new Filter(
                verdict.name(),
                verdict.words(),
                marks -> marks.tasks().stream().anyMatch(task -> task.verdict() == verdict)));
      }
    }
    all.add(ofState(Verdict.JE.name(), Verdict.JE.words()));
    for (HandinStatus status : HandinStatus.values()) {
      if (status != HandinStatus.GRADED) {
        all.add(ofState(status.label(), status.label()));
      }
    }
    all.add(PARTLY_MISSING);
    all.add(new Filter("late", "late", marks -> marks.student().late()));
    all.add(new Filter("adjusted", "adjusted", marks -> marks.circumstances().decidesTheMark()));
    all.add(new Filter("look", "need a look", StudentMarks::needsALook));
    return all;
  }

  /** Keeps exactly the students whom the headcount counts under these words. */
  private static Filter ofState(String key, String words) {
    return new Filter(key, words, marks -> ClassSummary.state(marks).equals(words));
  }

  private static boolean isAccepted(StudentMarks marks) {
    return marks.tasks().stream().map(ProblemMarks::verdict).allMatch(Verdict.AC::equals);
  }
}
