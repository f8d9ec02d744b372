package gavel.server.web;

import gavel.base.Causes;
import gavel.course.assignment.AssignmentResult;
import gavel.course.roster.AdjustmentCells;
import gavel.course.roster.Student;
import gavel.judge.result.SubmissionResult;
import gavel.report.ResultPage;
import gavel.server.course.Edition;
import gavel.server.marks.Marking;
import gavel.server.marks.Refusal;
import gavel.server.marks.Standing;
import gavel.server.store.Attempt;
import gavel.server.store.Comments;
import gavel.server.store.Decisions;
import gavel.server.store.History;
import gavel.server.store.Requests;
import gavel.source.SourceLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The page on which staff read one student's work, and mark it. */
public final class MarkingRoutes {
  private static final int LONGEST_TEXT = 4000;

  /** A file on which a line can be commented. */
  public record Place(long attempt, String problem, String file, long lines) {
    /** Names it in a form. A problem's id has no slash. */
    public String key() {
      return attempt + "/" + problem + "/" + file;
    }
  }

  /**
   * The page.
   *
   * @param fields for each, what is stored, and what the form shows
   * @param typed the rest of a form that could not be saved
   * @param fault why it could not, or ""
   */
  public record Page(
      Standing standing,
      ResultPage result,
      List<Marking.Edit> fields,
      List<Place> places,
      List<Comments.Comment> comments,
      List<Long> commentedEarlier,
      List<Requests.Request> requests,
      List<History.Change> changes,
      Map<String, List<String>> typed,
      String fault) {
    public String shown(String field) {
      return fields.stream()
          .filter(edit -> edit.field().equals(field))
          .findFirst()
          .orElseThrow()
          .after();
    }

    public String typed(String field) {
      return typed.getOrDefault(field, List.of("")).get(0);
    }
  }

  private MarkingRoutes() {}

  static void show(Visit visit) {
    show(visit, List.of(), "");
  }

  private static void show(Visit visit, List<Marking.Edit> unsaved, String fault) {
    Standing standing = standing(visit);
    String assignment = standing.edition().id();
    String student = standing.student().label();
    AssignmentResult result = visit.site().details().of(standing);
    List<Comments.Comment> comments = visit.site().details().commentsOn(standing.counted());
    List<Marking.Edit> fields = new ArrayList<>();
    for (String field : AdjustmentCells.columnsOf(standing.assignment())) {
      String stored =
          Optional.ofNullable(standing.cells().get(field)).map(Decisions.Cell::text).orElse("");
      Optional<Marking.Edit> typed =
          unsaved.stream()
              .filter(edit -> edit.field().equals(field) && !edit.after().equals(edit.before()))
              .findFirst();
      // A marker who was not told of a clash must still be, when they save again.
      String seen =
          typed
              .filter(any -> visit.http().statusCode() != 409)
              .map(Marking.Edit::before)
              .orElse(stored);
      fields.add(new Marking.Edit(field, seen, typed.map(Marking.Edit::after).orElse(stored)));
    }
    visit.page(
        "staff/marking",
        new Page(
            standing,
            ResultPage.forStaff(standing.row(), result)
                .withComments(comments.stream().map(Comments.Comment::said).toList()),
            fields,
            places(standing.counted(), result),
            comments,
            visit.site().details().commentedEarlier(standing),
            visit.store().requests().of(assignment, student),
            visit.store().history().of(assignment, student),
            fault.isEmpty() ? Map.of() : visit.http().formParamMap(),
            fault));
  }

  private static Standing standing(Visit visit) {
    String student = visit.http().pathParam("student");
    Standing standing = visit.standings(visit.edition()).of(student);
    if (standing.student().unlisted()
        && standing.attempts().isEmpty()
        && standing.cells().isEmpty()) {
      throw Refusal.notFound("student");
    }
    return standing;
  }

  private static List<Place> places(Map<String, Attempt> attempts, AssignmentResult result) {
    List<Place> places = new ArrayList<>();
    for (SubmissionResult task : result.tasks()) {
      Attempt attempt = attempts.get(task.problem());
      if (attempt != null && task instanceof SubmissionResult.Graded graded) {
        graded
            .shownFiles()
            .forEach(
                file ->
                    places.add(
                        new Place(
                            attempt.id(),
                            task.problem(),
                            file.name(),
                            file.text().lines().count())));
      }
    }
    return places;
  }

  /** Stores all of the form or none of it, and then goes where its button says. */
  static void save(Visit visit) {
    Standing standing = standing(visit);
    Marking marking = new Marking(visit.store(), standing, visit.caller().name(), visit.now());
    List<Marking.Edit> edits =
        AdjustmentCells.columnsOf(standing.assignment()).stream()
            .map(
                field ->
                    new Marking.Edit(
                        field,
                        visit.text("before-" + field, LONGEST_TEXT),
                        visit.text("field-" + field, LONGEST_TEXT).strip()))
            .toList();
    try {
      visit
          .store()
          .database()
          .atomically(
              () -> {
                marking.edit(edits);
                comment(visit, standing, marking);
                long removed = Visit.number(visit.word("remove").orElse(""));
                visit.site().details().commentsOn(standing.counted()).stream()
                    .filter(comment -> comment.id() == removed)
                    .forEach(marking::remove);
                String answer = visit.text("answer", LONGEST_TEXT).strip();
                if (!answer.isEmpty()) {
                  marking.answer(Visit.number(visit.word("request").orElse("")), answer);
                }
              });
    } catch (Refusal refusal) {
      visit.http().status(refusal.status());
      show(visit, edits, Causes.of(refusal) + "\nnothing was saved");
      return;
    }
    goOn(visit, standing);
  }

  private static void comment(Visit visit, Standing standing, Marking marking) {
    String text = visit.text("remark", LONGEST_TEXT).strip();
    if (text.isEmpty()) {
      return;
    }
    String key = visit.text("place", LONGEST_TEXT);
    Place place =
        places(standing.counted(), visit.site().details().of(standing)).stream()
            .filter(known -> known.key().equals(key))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        422,
                        "the comment is on work that no longer counts; choose its file and line again"));
    long line = Visit.number(visit.word("line").orElse(""));
    if (line < 1 || line > place.lines()) {
      throw new Refusal(422, "a comment needs a line from 1 to " + place.lines());
    }
    marking.comment(
        place.attempt(),
        new ResultPage.LineComment(
            place.problem(), new SourceLine(place.file(), (int) line), text));
  }

  /** "next" and "previous" pass over students with no work, and end at the class report. */
  private static void goOn(Visit visit, Standing standing) {
    Edition edition = standing.edition();
    String student = standing.student().label();
    String way = visit.word("go").orElse("");
    if (!way.equals("next") && !way.equals("previous")) {
      visit.goTo("staff", "assignments", edition.id(), "students", student);
      return;
    }
    List<String> order =
        new ArrayList<>(visit.course().roster().students().stream().map(Student::label).toList());
    if (way.equals("previous")) {
      Collections.reverse(order);
    }
    order.stream()
        .skip(order.indexOf(student) + 1L)
        .filter(other -> !visit.standings(edition).of(other).attempts().isEmpty())
        .findFirst()
        .ifPresentOrElse(
            other -> visit.goTo("staff", "assignments", edition.id(), "students", other),
            () -> visit.goTo("staff", "assignments", edition.id(), "report"));
  }
}
