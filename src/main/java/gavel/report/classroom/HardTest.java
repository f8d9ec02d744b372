package gavel.report.classroom;

import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.problem.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A test that students failed.
 *
 * @param key what its column in the grid is called
 * @param ran how many students' programs were judged on it
 * @param commonest the most frequent symptom, which {@code alike} students showed
 */
public record HardTest(
    String key,
    String problem,
    ClassMarks.Column test,
    int failed,
    int ran,
    String commonest,
    int alike) {

  /** Those that count first, and among them the most failed. */
  static List<HardTest> ranked(ClassMarks marks) {
    List<HardTest> tests = new ArrayList<>();
    for (int problem = 0; problem < marks.plan().problems().size(); problem++) {
      for (int test = 0; test < marks.plan().problems().get(problem).tests().size(); test++) {
        of(marks, problem, test).ifPresent(tests::add);
      }
    }
    tests.sort(
        Comparator.comparing((HardTest hard) -> !hard.test().counted())
            .thenComparingInt(hard -> -hard.failed()));
    return tests;
  }

  public static String key(int problem, int test) {
    return "test-" + problem + "-" + test;
  }

  private static Optional<HardTest> of(ClassMarks marks, int problem, int test) {
    List<ProblemMarks.Cell> judged =
        marks.students().stream()
            .map(student -> student.tasks().get(problem).cells())
            .filter(cells -> !cells.isEmpty())
            .map(cells -> cells.get(test))
            .filter(cell -> cell.verdict() != Verdict.JE && cell.verdict() != Verdict.SKIPPED)
            .toList();
    Map<String, Integer> symptoms = new TreeMap<>();
    judged.stream()
        .filter(cell -> cell.verdict() != Verdict.AC)
        .forEach(cell -> symptoms.merge(cell.symptom(), 1, Integer::sum));
    ClassMarks.Part part = marks.plan().problems().get(problem);
    return symptoms.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(
            commonest ->
                new HardTest(
                    key(problem, test),
                    part.id(),
                    part.tests().get(test),
                    symptoms.values().stream().mapToInt(Integer::intValue).sum(),
                    judged.size(),
                    commonest.getKey(),
                    commonest.getValue()));
  }
}
