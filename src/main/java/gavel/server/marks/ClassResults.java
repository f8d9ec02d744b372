package gavel.server.marks;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.GradebookRow;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The marks of a whole class, in the form from which a batch makes its reports and files. */
public record ClassResults(Details details, Edition edition, List<Standing> standings) {
  /** For the class report, which shows what has been graded so far. */
  public ClassMarks soFar() {
    return marks(false);
  }

  /**
   * For files that leave the server. Someone whose work is still being graded has no score in them.
   */
  public ClassMarks toExport() {
    return marks(true);
  }

  private ClassMarks marks(boolean blanksTheWaiting) {
    Assignment assignment = edition.assignment();
    List<List<TestResult>> columns = assignment.tasks().stream().map(this::testsOf).toList();
    List<StudentMarks> students = new ArrayList<>();
    for (Standing standing : standings) {
      GradebookRow row = standing.row();
      AssignmentResult whole = details.of(standing);
      List<SubmissionResult> results = whole.tasks();
      List<ProblemMarks> tasks = new ArrayList<>();
      for (int i = 0; i < results.size(); i++) {
        Task task = assignment.tasks().get(i);
        tasks.add(
            ProblemMarks.of(
                row.student(),
                blanksTheWaiting && standing.isWaiting()
                    ? edition
                        .problem(task)
                        .judgeError("an attempt is still being graded", task.weight())
                    : aligned(results.get(i), columns.get(i)),
                whole.explanation(results.get(i))));
      }
      students.add(
          new StudentMarks(
              students.size(),
              row.student(),
              row.circumstances(),
              new StudentMarks.Attempts(standing.attempts().size(), 0),
              tasks));
    }
    List<ClassMarks.Part> parts = new ArrayList<>();
    for (Task task : assignment.tasks()) {
      parts.add(
          new ClassMarks.Part(
              task.id(),
              task.weight(),
              columns.get(parts.size()).stream()
                  .map(
                      test ->
                          new ClassMarks.Column(test.name(), test.group().hidden(), test.counted()))
                  .toList()));
    }
    return new ClassMarks(
        new ClassMarks.Plan(
            assignment.name(), students.size(), parts, null, assignment.byHand(), List.of()),
        students);
  }

  /**
   * The tests of a result that is as recent as any. Listing them anew could need a compiler that
   * only workers have.
   */
  private List<TestResult> testsOf(Task task) {
    Comparator<Attempt> byRecency =
        Comparator.comparing(
                (Attempt attempt) ->
                    attempt.result(task).orElseThrow().version().equals(edition.version(task)))
            .thenComparingLong(Attempt::id);
    return standings.stream()
        .flatMap(standing -> standing.attempts().stream())
        .filter(
            attempt ->
                attempt.result(task).filter(result -> result.score().isPresent()).isPresent())
        .max(byRecency)
        .flatMap(attempt -> details.store().results().get(attempt.id(), task.id()).result())
        .map(result -> result.tests())
        .orElse(List.of());
  }

  /** A result from before a change may have other tests than the report has columns. */
  private static SubmissionResult aligned(SubmissionResult task, List<TestResult> columns) {
    if (!(task instanceof SubmissionResult.Graded graded)
        || graded.result().tests().isEmpty()
        || columns.isEmpty()) {
      return task;
    }
    Map<String, TestResult> own =
        graded.result().tests().stream()
            .collect(Collectors.toMap(TestResult::name, Function.identity()));
    List<TestResult> tests =
        columns.stream()
            .map(
                column ->
                    own.getOrDefault(
                        column.name(),
                        new TestResult(
                            column.name(),
                            column.group(),
                            column.counted(),
                            new Outcome.Skipped(),
                            Optional.empty())))
            .toList();
    return new SubmissionResult.Graded(
        graded.weight(), graded.handin(), graded.result().withTests(tests));
  }
}
