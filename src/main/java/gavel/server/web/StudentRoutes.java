package gavel.server.web;

import gavel.report.ResultPage;
import gavel.server.course.Edition;
import gavel.server.marks.HandinsZip;
import gavel.server.marks.Refusal;
import gavel.server.marks.Standing;
import gavel.server.store.Attempt;
import gavel.server.store.Requests;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A student's assignments, attempts and marks. */
public final class StudentRoutes {
  private static final int USUALLY_LISTED = 20;
  private static final int LONGEST_REQUEST = 4000;

  /** The assignments that the caller may see. */
  public record Home(List<StudentView> assignments) {}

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
                .toList()));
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

  static void requestALook(Visit visit) {
    String assignment = visit.edition().id();
    String student = visit.caller().name();
    String question = visit.text("question", LONGEST_REQUEST).strip();
    if (question.isEmpty()) {
      throw new Refusal(422, "say what staff should look at");
    }
    visit
        .store()
        .database()
        .atomically(
            () -> {
              visit.store().people().claim(student);
              if (visit.store().requests().of(assignment, student).stream()
                  .anyMatch(request -> request.answer().isEmpty())) {
                throw new Refusal(429, "your last request has no answer yet; wait for that");
              }
              visit.store().requests().add(assignment, student, question, visit.now());
            });
    visit.goTo("assignments", assignment, "mark");
  }
}
