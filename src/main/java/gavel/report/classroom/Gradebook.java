package gavel.report.classroom;

import gavel.core.SafeText;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.Marks;
import gavel.course.batch.TaskMarks;
import gavel.course.roster.Student;
import gavel.report.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The rows of gradebook.csv. A judge error leaves a score empty. */
final class Gradebook {
  private Gradebook() {}

  static List<List<String>> rows(ClassMarks marks) {
    List<ClassMarks.Part> problems = marks.plan().problems();
    List<String> header =
        new ArrayList<>(List.of("student", "id", "name", "score", "max_score", "status", "late"));
    for (ClassMarks.Part problem : problems) {
      if (problems.size() > 1) {
        header.addAll(List.of(problem.id() + " score", problem.id() + " verdict"));
      } else {
        header.add("verdict");
      }
    }
    header.addAll(List.of("note", "look"));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    marks.students().forEach(student -> rows.add(row(marks.plan(), student)));
    return rows;
  }

  /** What a teacher should know of a student's row, as raw text; often "". */
  static String note(ClassMarks.Plan plan, Marks marks) {
    Set<String> notes = new LinkedHashSet<>();
    if (marks.student().unlisted()) {
      notes.add("not on the roster");
    }
    boolean sameForAll = marks.tasks().stream().map(TaskMarks::remarks).distinct().count() == 1;
    for (int i = 0; i < marks.tasks().size(); i++) {
      String note = marks.tasks().get(i).remarks();
      if (!note.isEmpty()) {
        notes.add(sameForAll ? note : plan.problems().get(i).id() + ": " + note);
      }
    }
    return String.join(" | ", notes);
  }

  private static List<String> row(ClassMarks.Plan plan, Marks marks) {
    Student student = marks.student();
    List<String> row =
        new ArrayList<>(
            List.of(
                student.label(),
                student.id(),
                student.name(),
                marks.score().map(Words::number).orElse(""),
                Words.number(plan.maxScore()),
                marks.status().label(),
                student.late() ? "yes" : ""));
    for (TaskMarks task : marks.tasks()) {
      if (marks.tasks().size() > 1) {
        row.add(task.points() == null ? "" : Words.number(task.points()));
      }
      row.add(task.verdict() == null ? "" : task.verdict().name());
    }
    row.addAll(List.of(note(plan, marks), marks.needsALook() ? "yes" : ""));
    return row.stream().map(SafeText::escapeLine).toList();
  }
}
