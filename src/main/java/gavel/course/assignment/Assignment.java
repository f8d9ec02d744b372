package gavel.course.assignment;

import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.StudentWork;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Problem;
import gavel.problem.statement.Statement;
import gavel.source.handin.FileRule;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The problems that a student hands in together. No problem is listed twice.
 *
 * @param explains whether a server looks for the mistakes in programs that fail
 */
public record Assignment(
    String name,
    List<Task> tasks,
    List<HandMark> byHand,
    Optional<DueDate> dueDate,
    Visibility visibility,
    Admission admission,
    Counts counts,
    Optional<Contest> contest,
    boolean explains) {
  public Assignment {
    tasks = List.copyOf(tasks);
    byHand = List.copyOf(byHand);
  }

  /** One problem by itself, for which any program in a student's folder is meant. */
  public static Assignment of(Problem problem) {
    return new Assignment(
        problem.name(),
        List.of(new Task(problem, problem.maxScore(), FileRule.namedAfter(problem.names(), true))),
        List.of(),
        Optional.empty(),
        Visibility.USUAL,
        Admission.ALWAYS,
        Counts.LAST,
        Optional.empty(),
        false);
  }

  public Optional<Task> task(String id) {
    return tasks.stream().filter(task -> task.id().equals(id)).findFirst();
  }

  /** A problem's name as it is shown: in a contest, after its letter. */
  public String titleOf(Task task) {
    return (contest.isPresent()
            ? Contest.label(tasks.stream().map(Task::id).toList().indexOf(task.id())) + ". "
            : "")
        + task.problem().name();
  }

  /** In a contest, the problem that has this letter. */
  public Optional<Task> labelled(String letter) {
    return IntStream.range(0, contest.isPresent() ? tasks.size() : 0)
        .filter(position -> Contest.label(position).equalsIgnoreCase(letter))
        .mapToObj(tasks::get)
        .findFirst();
  }

  /** Whether students get clues to the hidden tests that they fail. */
  public boolean givesClues() {
    return contest.isEmpty() && visibility != Visibility.HIDDEN;
  }

  public List<Problem> problems() {
    return tasks.stream().map(Task::problem).toList();
  }

  /** For staff: a line for each statement whose page lacks a picture. */
  public List<String> statementWarnings() {
    return problems().stream()
        .flatMap(
            problem ->
                new Statement(problem).warning().map(text -> problem.id() + ": " + text).stream())
        .toList();
  }

  /** Grades one student's folder on every problem. */
  public AssignmentResult grade(Path folder, Grader grader, GradeOptions options) {
    grader.requireContainment();
    // One problem's answers must be out of reach while another's submission runs.
    problems().forEach(problem -> problem.origin().secrets().forEach(grader::hide));
    grader.hide(folder.toAbsolutePath());
    StudentWork work = StudentWork.at(folder, problems(), grader.languages());
    List<SubmissionResult> results = new ArrayList<>();
    for (Task task : tasks) {
      try (PreparedProblem prepared = grader.prepare(task.problem())) {
        results.add(
            prepared.grade(
                () -> work.find(task.problem(), task.files()),
                task.weight(),
                program -> prepared.grade(program, options.forTheStudent(givesClues()))));
      }
    }
    return resultOf(results);
  }

  public AssignmentResult resultOf(List<SubmissionResult> results) {
    return new AssignmentResult(name, results, byHand, visibility);
  }

  /** Full marks, from the tests and by hand. */
  public BigDecimal maxScore() {
    return maxTestScore().add(HandMark.total(byHand));
  }

  public BigDecimal maxTestScore() {
    return tasks.stream().map(Task::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  public Assignment withProblems(UnaryOperator<Problem> change) {
    return new Assignment(
        name,
        tasks.stream()
            .map(task -> new Task(change.apply(task.problem()), task.weight(), task.files()))
            .toList(),
        byHand,
        dueDate,
        visibility,
        admission,
        counts,
        contest,
        explains);
  }
}
