package gavel.report.classroom;

import gavel.course.marks.ClassMarks;
import gavel.course.marks.StudentMarks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Students whose sources for one problem are the same apart from white space and file names.
 *
 * @param problem its index in the assignment
 */
public record Copies(int problem, List<StudentMarks> students) {
  /** The largest set comes first. Work that only the members of one group share is left out. */
  static List<Copies> in(ClassMarks marks) {
    List<Copies> found = new ArrayList<>();
    for (int problem = 0; problem < marks.plan().problems().size(); problem++) {
      Map<String, List<StudentMarks>> bySource = new LinkedHashMap<>();
      for (StudentMarks student : marks.students()) {
        bySource
            .computeIfAbsent(
                student.tasks().get(problem).fingerprint(), absent -> new ArrayList<>())
            .add(student);
      }
      bySource.remove("");
      for (List<StudentMarks> alike : bySource.values()) {
        String group = alike.get(0).circumstances().group();
        if (alike.size() > 1
            && (group.isEmpty()
                || alike.stream()
                    .anyMatch(student -> !student.circumstances().group().equals(group)))) {
          found.add(new Copies(problem, alike));
        }
      }
    }
    found.sort(Comparator.comparingInt(copies -> -copies.students().size()));
    return found;
  }

  /** The first few labels, as raw text. */
  String named(Predicate<StudentMarks> wanted) {
    int most = 10;
    List<String> first =
        students.stream()
            .filter(wanted)
            .limit(most + 1)
            .map(student -> student.student().label())
            .toList();
    return String.join(", ", first.subList(0, Math.min(most, first.size())))
        + (first.size() > most
            ? " and " + (students.stream().filter(wanted).count() - most) + " more"
            : "");
  }
}
