package gavel.report.classroom;

import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.report.Panel;
import gavel.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Students whose programs for one problem need the same change, in the same kind of place.
 *
 * @param problem its index in the assignment
 */
public record FixGroup(int problem, List<Member> members) {
  private static final int LONGEST_EDITS = 120;

  /** A student, with the fix in their own program's names. */
  public record Member(StudentMarks marks, ProblemMarks.Fix fix) {
    public Panel diff() {
      return Panel.ofLog("the fix", fix.diff(), Panel.Size.PAGE);
    }
  }

  private record Likeness(int problem, List<String> reasons, List<String> edits) {}

  /** The largest first. Every student with a fix is in one. */
  static List<FixGroup> in(ClassMarks marks) {
    Map<Likeness, List<Member>> groups = new LinkedHashMap<>();
    for (StudentMarks student : marks.students()) {
      for (int problem = 0; problem < student.tasks().size(); problem++) {
        ProblemMarks.Fix fix = student.tasks().get(problem).fix();
        if (fix != null) {
          Likeness likeness =
              new Likeness(problem, fix.reasons(), WordEdits.of(fix.diff()).withoutNames());
          groups
              .computeIfAbsent(likeness, absent -> new ArrayList<>())
              .add(new Member(student, fix));
        }
      }
    }
    return groups.entrySet().stream()
        .map(group -> new FixGroup(group.getKey().problem(), group.getValue()))
        .sorted(Comparator.comparingInt(group -> -group.members().size()))
        .toList();
  }

  /** Follows "12 students", and uses the first one's names. */
  public String summary() {
    ProblemMarks.Fix fix = members.get(0).fix();
    return Words.line(
        (members.size() == 1 ? "needs" : "need")
            + " a change "
            + String.join(" and ", fix.reasons().stream().distinct().toList())
            + ": "
            + Words.clip(WordEdits.of(fix.diff()).describe(), LONGEST_EDITS));
  }
}
