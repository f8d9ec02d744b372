package gavel.server.web;

import gavel.course.assignment.Contest;
import gavel.report.ResultPage;
import gavel.server.course.Edition;
import gavel.server.marks.HandinsZip;
import gavel.server.marks.Standing;
import gavel.server.store.Attempt;
import gavel.server.store.Requests;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A student's assignments, attempts and marks. */
public final class StudentRoutes {
  private static final int USUALLY_LISTED = 20;

  /**
   * The assignments that the caller may see, and when the next contest starts that they may not see
   * yet.
   */
  public record Home(List<StudentView> assignments, Optional<Instant> nextContest, Instant now) {}

  /** One assignment, with its newest attempts. */
  public record Overview(StudentView view, List<StudentView.Line> attempts) {}

  /** One attempt. {@code feedback} is empty until it is graded. */
  public record Receipt(
      StudentView view, StudentView.Line line, List<String> files, Optional<ResultPage> feedback) {}

  /** The work that counts. */
  public record Mark(StudentView view, List<Requests.Request> requests) {}

  private StudentRoutes() {}

  static void home(Visit visit) {
    visit.page(
        "home",
        new Home(
            visit.course().assignments().values().stream()
                .filter(visit::maySee)
                .map(visit::view)
                .toList(),
            visit.course().assignments().values().stream()
                .filter(edition -> !visit.maySee(edition))
                .flatMap(edition -> edition.assignment().contest().stream())
                .map(Contest::start)
                .min(Comparator.naturalOrder()),
            visit.now()));
  }

  static void assignment(Visit visit) {
    StudentView view = visit.view(visit.edition());
    visit.page(
        "assignment",
        new Overview(
            view,
            view.attempts(
                visit.http().queryParam("all") == null ? USUALLY_LISTED : Integer.MAX_VALUE)));
  }

  static void attempt(Visit visit) {
    Attempt attempt = visit.attempt();
    Edition edition = visit.edition(attempt.assignment());
    boolean isStaff = visit.caller().isStaff();
    Standing standing =
        visit.standings(edition).of(isStaff ? attempt.student() : visit.caller().name());
    StudentView view = visit.view(standing);
    Optional<ResultPage> feedback =
        Optional.of(attempt)
            .filter(any -> !attempt.results().isEmpty())
            .map(
                any ->
                    isStaff
                        ? ResultPage.forStaff(visit.site().details().of(edition, attempt))
                            .withComments(visit.site().details().commentsOn(attempt))
                        : view.page(attempt));
    visit.page(
        "attempt",
        new Receipt(
            view, view.line(attempt), visit.store().attempts().fileNames(attempt.id()), feedback));
  }

  static void files(Visit visit) throws IOException {
    Attempt attempt = visit.attempt();
    visit.download(
        "hand-in-" + attempt.id() + ".zip",
        "application/zip",
        out -> new HandinsZip(visit.store()).write(attempt, out));
  }

  static void mark(Visit visit) {
    Edition edition = visit.edition();
    visit.page(
        "mark",
        new Mark(
            visit.view(edition), visit.store().requests().of(edition.id(), visit.caller().name())));
  }
}
