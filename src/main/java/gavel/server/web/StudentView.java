package gavel.server.web;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Contest;
import gavel.course.assignment.Counts;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.Task;
import gavel.course.assignment.Visibility;
import gavel.course.assignment.Withholding;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.StudentRules;
import gavel.report.ResultPage;
import gavel.report.Words;
import gavel.server.marks.Details;
import gavel.server.marks.Reception;
import gavel.server.marks.Standing;
import gavel.server.store.Attempt;
import gavel.server.store.Comments;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One student's standing as they may see it now. Every page and answer for a student is made from
 * this.
 */
public final class StudentView {
  private final Details details;
  private final Standing standing;
  private final Map<String, Attempt> counted;
  private final Withholding withholding;
  private final boolean released;
  private final Instant now;

  /** An attempt in a list. */
  public record Line(
      Attempt attempt,
      int number,
      Optional<AssignmentResult> result,
      String lateness,
      String counts) {}

  private StudentView(Details details, Standing whole, Instant now, boolean released) {
    Visibility reached = whole.reached(now, released);
    this.details = details;
    this.released = released;
    this.now = now;
    standing = whole.forTheStudent(reached, released);
    counted = standing.counted();
    withholding = new Withholding(reached);
  }

  static StudentView of(Details details, Standing whole, Instant now, boolean released) {
    return new StudentView(details, whole, now, released);
  }

  public String id() {
    return standing.edition().id();
  }

  public String student() {
    return standing.student().label();
  }

  public Assignment assignment() {
    return standing.assignment();
  }

  public StudentRules rules() {
    return standing.rules();
  }

  public int attemptCount() {
    return standing.attempts().size();
  }

  public boolean isOpen() {
    return assignment().admission().opens().filter(now::isBefore).isEmpty();
  }

  public Instant now() {
    return now;
  }

  public boolean isAContest() {
    return assignment().contest().isPresent();
  }

  public boolean isLate() {
    return rules().daysLate(now) > 0;
  }

  /** Such as "18 of 20 attempts left". Empty if there is no limit. */
  public Optional<String> attemptsLeft() {
    return assignment()
        .admission()
        .mostAttempts()
        .map(
            most ->
                Math.max(0, most - details.used(standing, now).size())
                    + " of "
                    + Words.count(most, "attempt")
                    + " left");
  }

  /** Why they cannot hand in now. */
  public Optional<String> obstacle() {
    return Reception.obstacle(details, standing, now).map(Throwable::getMessage);
  }

  public String countingRule() {
    if (isAContest()) {
      Contest contest = assignment().contest().orElseThrow();
      return contest.rules() == Contest.Rules.IOI
          ? "For each subtask, your team's best attempt counts."
          : "A rejected attempt costs "
              + Words.count(contest.penalty().toMinutes(), "minute")
              + " if you solve the problem later. A compile error costs nothing.";
    }
    return "For each problem, your "
        + assignment().counts().label()
        + " attempt counts."
        + (hidesWhichCounts() && assignment().visibility() != Visibility.HIDDEN
            ? " Which one that is will be shown with the results of the hidden tests."
            : "");
  }

  private boolean hidesWhichCounts() {
    return assignment().counts() == Counts.BEST && standing.counts() != Counts.BEST;
  }

  /** The newest first. */
  public List<Line> attempts(int most) {
    List<Attempt> all = standing.attempts();
    return IntStream.iterate(all.size(), number -> number > 0, number -> number - 1)
        .limit(most)
        .mapToObj(number -> line(all.get(number - 1)))
        .toList();
  }

  public Line line(Attempt attempt) {
    long days = rules().daysLate(attempt.received());
    List<String> problems =
        assignment().tasks().stream()
            .map(Task::id)
            .filter(
                id ->
                    Optional.ofNullable(counted.get(id))
                        .filter(one -> one.id() == attempt.id())
                        .isPresent())
            .toList();
    return new Line(
        attempt,
        1 + standing.attempts().stream().map(Attempt::id).toList().indexOf(attempt.id()),
        Optional.of(attempt)
            .filter(any -> !attempt.results().isEmpty())
            .map(this::feedback)
            .map(Feedback::result),
        days == 0 ? "" : isAContest() ? "practice" : Words.count(days, "day") + " late",
        problems.isEmpty() || hidesWhichCounts() || isAContest()
            ? ""
            : problems.size() == assignment().tasks().size()
                ? "counts"
                : "counts for " + String.join(", ", problems));
  }

  Feedback feedback(Attempt attempt) {
    return feedback(details.of(standing.edition(), attempt));
  }

  private Feedback feedback(AssignmentResult whole) {
    // A contest may have been explained, and then been extended or set to run again.
    boolean competes = isAContest() && !isLate();
    return withholding.of(competes ? whole.explainedBy(any -> Optional.empty()) : whole);
  }

  ResultPage page(Attempt attempt) {
    return ResultPage.of(feedback(attempt))
        .withComments(released ? details.commentsOn(attempt) : List.of());
  }

  /** Whether there is anything to show as their mark. */
  public boolean hasMark() {
    return !counted.isEmpty()
        || !standing.row().circumstances().steps().isEmpty()
        || !rules().adjustment().comments().isEmpty();
  }

  /** The work that counts, with lateness and what staff have released. */
  public ResultPage mark() {
    GradebookRow row = standing.row();
    if (hidesWhichCounts()) {
      // Neither the time nor the lateness of the last attempt need be that of the one that counts.
      String fact =
          "your last attempts are shown, until the results of the hidden tests tell which are your best";
      row =
          new GradebookRow(
              row.student(),
              true,
              Optional.empty(),
              rules().circumstances(true, Optional.empty(), List.of(fact), List.of()));
    }
    return withComments(ResultPage.of(row, feedback(details.of(standing))), counted);
  }

  public List<Long> commentedEarlier() {
    return released ? details.commentedEarlier(standing) : List.of();
  }

  private ResultPage withComments(ResultPage page, Map<String, Attempt> attempts) {
    return released
        ? page.withComments(
            details.commentsOn(attempts).stream().map(Comments.Comment::said).toList())
        : page;
  }
}
