package gavel.report.classroom;

import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.judge.result.Evidence;
import gavel.problem.Verdict;
import gavel.report.Panel;
import gavel.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.Strings;

/**
 * Students who failed the same tests of one problem in the same way, or met the same compile error.
 *
 * @param problem its index in the assignment
 */
public record Mistake(int problem, List<StudentMarks> students, List<Failure> failures) {
  private static final Panel.Size EXAMPLE = new Panel.Size(Integer.MAX_VALUE / 2, 2048);
  private static final Panel.Size FIRST_ERROR = new Panel.Size(6, 100);

  /** One failed test that counts. {@code test} is "" if the program does not compile. */
  public record Failure(String test, Verdict verdict, String symptom) {}

  /** Those that at least two students share, the most common first. */
  static List<Mistake> common(ClassMarks marks) {
    List<Mistake> mistakes = new ArrayList<>();
    for (int problem = 0; problem < marks.plan().problems().size(); problem++) {
      Map<List<Failure>, List<StudentMarks>> groups = new LinkedHashMap<>();
      for (StudentMarks student : marks.students()) {
        List<Failure> failures =
            failures(marks.plan().problems().get(problem), student.tasks().get(problem));
        if (!failures.isEmpty()) {
          groups.computeIfAbsent(failures, key -> new ArrayList<>()).add(student);
        }
      }
      for (Map.Entry<List<Failure>, List<StudentMarks>> group : groups.entrySet()) {
        if (group.getValue().size() > 1) {
          mistakes.add(new Mistake(problem, group.getValue(), group.getKey()));
        }
      }
    }
    mistakes.sort(Comparator.comparingInt(mistake -> -mistake.students().size()));
    return mistakes;
  }

  private static List<Failure> failures(ClassMarks.Part problem, ProblemMarks task) {
    if (task.verdict() == Verdict.CE && task.cells().isEmpty()) {
      return List.of(new Failure("", Verdict.CE, new CompileFailure(task).symptom()));
    }
    List<Failure> failures = new ArrayList<>();
    for (int i = 0; task.verdict() != Verdict.JE && i < task.cells().size(); i++) {
      ProblemMarks.Cell cell = task.cells().get(i);
      if (problem.tests().get(i).counted() && !cell.symptom().isEmpty()) {
        failures.add(new Failure(problem.tests().get(i).name(), cell.verdict(), cell.symptom()));
      }
    }
    return failures;
  }

  /** Completes "12 students ...". */
  public String summary() {
    Failure first = failures.get(0);
    if (first.test().isEmpty()) {
      return Words.line("met the compile error: " + first.symptom());
    }
    String rest =
        failures.size() == 1 ? "" : ", and failed " + (failures.size() - 1) + " more alike";
    String symptom =
        first.verdict() == Verdict.CE
            ? first.symptom().replaceFirst("^failed", "met a compile error")
            : first.symptom();
    boolean isVerb = Strings.CS.startsWithAny(symptom, "printed", "crashed", "failed", "met");
    return Words.line((isVerb ? "" : "got ") + symptom + " on " + first.test() + rest);
  }

  /** The first compile error or failed test of the first student who made this mistake. */
  public List<Panel> example() {
    String whose = "for example, " + Words.line(students.get(0).student().label());
    ProblemMarks task = students.get(0).tasks().get(problem);
    if (failures.get(0).test().isEmpty()) {
      String messages = String.join("\n", new CompileFailure(task).lines());
      return List.of(Panel.ofLog(whose, messages, FIRST_ERROR));
    }
    ProblemMarks.FailedTest example = task.example();
    if (example == null) {
      return List.of();
    }
    if (task.verdict() == Verdict.CE) {
      return List.of(Panel.ofLog(whose, example.test() + ": " + example.message(), FIRST_ERROR));
    }
    Evidence.Titles own = example.titles();
    Evidence.Titles titles =
        new Evidence.Titles(
            own.input().equals("input") ? "input of " + example.test() : own.input(),
            own.expected(),
            own.output().equals("output") ? "their output" : own.output(),
            "");
    return Panel.ofExcerpts(
        titles,
        example.input().excerpt(),
        example.expected().excerpt(),
        example.output().excerpt(),
        EXAMPLE);
  }
}
