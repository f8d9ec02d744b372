package gavel.server.web;

import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import gavel.server.store.Requests;
import gavel.server.store.Requests.Request;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What students ask of staff: another look at a mark or, in a contest, any question. */
public final class QuestionRoutes {
  private static final int LONGEST = 4000;
  private static final int MOST_OPEN_IN_A_CONTEST = 10;

  /** Those that wait for an answer come first, and then the newest. */
  public record Page(StudentView view, List<Request> questions) {}

  private QuestionRoutes() {}

  static void show(Visit visit) {
    visit.page("contest/questions", new Page(visit.view(visit.edition()), visible(visit)));
  }

  /**
   * How many a page should point to: for staff the questions that wait, and for a team its answers.
   */
  static void count(Visit visit) {
    long count =
        visible(visit).stream()
            .filter(question -> question.answer().isEmpty() == visit.caller().isStaff())
            .count();
    visit.json(json -> json.writeNumberField("count", count));
  }

  private static List<Request> visible(Visit visit) {
    Edition edition = visit.edition();
    visit.contest(edition);
    Predicate<String> team = visit.standings(edition).teamOf(visit.caller().name());
    return visit.store().requests().of(edition.id()).stream()
        .filter(
            question ->
                visit.caller().isStaff() || question.toAll() || team.test(question.student()))
        .sorted(
            Comparator.comparing((Request question) -> question.answer().isPresent())
                .thenComparing(Request::answered, Comparator.reverseOrder()))
        .toList();
  }

  static void ask(Visit visit) {
    Edition edition = visit.edition();
    boolean isAContest = edition.assignment().contest().isPresent();
    String student = visit.caller().name();
    String question = text(visit, "question");
    String about = visit.word("about").map(problem -> problem + ": ").orElse("");
    Requests requests = visit.store().requests();
    visit
        .store()
        .database()
        .atomically(
            () -> {
              visit.store().people().claim(student);
              if (requests.of(edition.id(), student).stream()
                      .filter(request -> request.answer().isEmpty())
                      .count()
                  >= (isAContest ? MOST_OPEN_IN_A_CONTEST : 1)) {
                throw new Refusal(429, "what you asked before has no answer yet; wait for that");
              }
              requests.add(edition.id(), student, about + question, visit.now());
            });
    visit.goTo("assignments", edition.id(), isAContest ? "questions" : "mark");
  }

  /** With no question, it is an announcement. */
  static void answer(Visit visit) {
    Edition edition = visit.edition();
    visit.contest(edition);
    String answer = text(visit, "answer");
    Optional<Long> question = visit.word("question").map(Visit::number);
    boolean toAll = question.isEmpty() || visit.word("to").equals(Optional.of("all"));
    Requests requests = visit.store().requests();
    visit
        .store()
        .database()
        .atomically(
            () -> {
              long id = question.orElseGet(() -> requests.add(edition.id(), "", "", visit.now()));
              Request asked =
                  requests.of(edition.id()).stream()
                      .filter(one -> one.id() == id)
                      .findFirst()
                      .orElseThrow(() -> Refusal.notFound("question"));
              if (!requests.answer(id, answer, visit.now(), toAll)) {
                throw new Refusal(
                    409, "someone has answered the question since you opened this page");
              }
              visit.record(
                  edition.id(),
                  asked.student(),
                  (toAll ? "told all teams: " : "answered: ") + answer);
            });
    visit.goTo("assignments", edition.id(), "questions");
  }

  private static String text(Visit visit, String field) {
    String text = visit.text(field, LONGEST).strip();
    if (text.isEmpty()) {
      throw new Refusal(422, "the " + field + " is empty");
    }
    return text;
  }
}
