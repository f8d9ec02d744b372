package gavel.report.classroom;

import gavel.base.Decimals;
import gavel.base.SafeText;
import gavel.course.assignment.HandMark;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Circumstances;
import gavel.course.roster.Student;
import gavel.course.sheet.Columns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The rows of gradebook.csv. A judge error, or a mark by hand that is awaited, leaves a score
 * empty.
 */
final class Gradebook {
  private Gradebook() {}

  static List<List<String>> rows(ClassMarks marks) {
    List<ClassMarks.Part> problems = marks.plan().problems();
    List<String> header =
        new ArrayList<>(
            Columns.ofTheGradebook(problems.stream().map(ClassMarks.Part::id).toList()));
    marks.plan().byHand().forEach(mark -> header.add(mark.name()));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    Map<Integer, String> sameAs = new HashMap<>();
    for (Copies copies : Copies.in(marks)) {
      String problem = problems.size() > 1 ? problems.get(copies.problem()).id() + ": " : "";
      for (StudentMarks student : copies.students()) {
        String others = copies.named(other -> other.position() != student.position());
        sameAs.merge(student.position(), problem + others, (first, next) -> first + " | " + next);
      }
    }
    for (StudentMarks student : marks.students()) {
      rows.add(row(marks.plan(), student, sameAs.getOrDefault(student.position(), "")));
    }
    return rows;
  }

  /** What a teacher should know of a student's row, as raw text; often "". */
  static String note(ClassMarks.Plan plan, StudentMarks marks) {
    Set<String> notes = new LinkedHashSet<>();
    if (marks.student().unlisted()) {
      notes.add("not on the roster");
    }
    notes.addAll(marks.circumstances().doubts());
    boolean sameForAll = marks.tasks().stream().map(ProblemMarks::remarks).distinct().count() == 1;
    for (int i = 0; i < marks.tasks().size(); i++) {
      String note = marks.tasks().get(i).remarks();
      if (!note.isEmpty()) {
        notes.add(sameForAll ? note : plan.problems().get(i).id() + ": " + note);
      }
    }
    if (marks.awaitsMarks()) {
      notes.add(
          marks.circumstances().awaited().stream()
              .map(HandMark::name)
              .collect(Collectors.joining(", ", "not yet marked by hand: ", "")));
    }
    notes.addAll(marks.circumstances().changes());
    notes.addAll(marks.circumstances().facts());
    String page = marks.student().page();
    // Names that differ only in letter case get numbered pages, which could go to the wrong
    // student.
    if (page.matches(".* \\(\\d+\\)\\.html") && !page.equals(marks.student().label() + ".html")) {
      notes.add("their page is " + OutputFolder.PAGES + "/" + page);
    }
    return String.join(" | ", notes);
  }

  private static List<String> row(ClassMarks.Plan plan, StudentMarks marks, String sameAs) {
    Student student = marks.student();
    List<String> row =
        new ArrayList<>(
            List.of(
                student.label(),
                student.id(),
                student.name(),
                marks.score().map(Decimals::plain).orElse(""),
                Decimals.plain(plan.maxScore()),
                marks.status().label(),
                student.late() ? "yes" : ""));
    for (ProblemMarks task : marks.tasks()) {
      if (marks.tasks().size() > 1) {
        row.add(task.points() == null ? "" : Decimals.plain(task.points()));
      }
      row.add(task.verdict() == null ? "" : task.verdict().name());
    }
    row.addAll(List.of(note(plan, marks), marks.needsALook() ? "yes" : ""));
    Circumstances circumstances = marks.circumstances();
    row.addAll(
        List.of(
            marks.testScore().map(Decimals::plain).orElse(""),
            circumstances.handedIn(),
            circumstances.handedIn().isEmpty() ? "" : Long.toString(circumstances.daysLate()),
            circumstances.group(),
            circumstances.comment(),
            sameAs));
    plan.byHand()
        .forEach(mark -> row.add(circumstances.pointsFor(mark).map(Decimals::plain).orElse("")));
    return row.stream().map(SafeText::escapeLine).toList();
  }
}
