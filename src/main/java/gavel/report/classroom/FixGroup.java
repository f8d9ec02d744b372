package gavel.report.classroom;

import gavel.base.SafeText;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Students whose programs for one problem need the same change, in the same kind of place.
 *
 * @param problem its index in the assignment
 */
public record FixGroup(int problem, List<Member> members) {
  private static final int MOST_LINES = 6;

  /** A student, with the fix in their own program's names. */
  public record Member(StudentMarks marks, ProblemMarks.Fix fix) {
    public Panel diff() {
      return Panel.ofDiff("the fix", fix.diff());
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

  /** Follows "12 students". No line is named, so "before it" would refer to nothing. */
  public String summary() {
    List<String> reasons = members.get(0).fix().reasons();
    return Words.line(
        (members.size() == 1 ? "needs " : "need ")
            + (reasons.size() == 1 ? "a change " : reasons.size() + " changes, the first ")
            + reasons.get(0).replaceFirst(" (before|after) it$", ""));
  }

  /** The first few lines that the first member's diff changes, each after its sign. */
  public List<String> example() {
    List<String> changed = WordEdits.lines(members.get(0).fix().diff(), "-", "+").toList();
    // The indentation that all share is left out. The rest may be the change.
    List<String> code =
        changed.stream()
            .map(line -> line.substring(1) + "\n")
            .collect(Collectors.joining())
            .stripTrailing()
            .stripIndent()
            .lines()
            .toList();
    return IntStream.range(0, Math.min(code.size(), MOST_LINES + 1))
        .mapToObj(
            i ->
                i == MOST_LINES
                    ? "…"
                    : changed.get(i).charAt(0)
                        + " "
                        + SafeText.escape(Words.clip(code.get(i), Panel.Size.TERMINAL.columns())))
        .toList();
  }
}
