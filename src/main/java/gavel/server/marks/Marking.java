package gavel.server.marks;

import gavel.course.roster.AdjustmentCells;
import gavel.report.ResultPage.LineComment;
import gavel.server.store.Comments;
import gavel.server.store.Decisions.Cell;
import gavel.server.store.History;
import gavel.server.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One marker's changes to one student's mark. Each is recorded with who made it, and when. */
public record Marking(Store store, Standing standing, String author, Instant now) {
  /** A field of a form: what it held when the form was opened, and what it holds now. */
  public record Edit(String field, String before, String after) {}

  /**
   * Stores the fields that were changed. Call it in a transaction.
   *
   * @throws Refusal if a value makes no sense, or someone else has changed the same field meanwhile
   */
  public void edit(List<Edit> edits) {
    String assignment = standing.edition().id();
    String student = standing.student().label();
    List<Edit> changed =
        edits.stream().filter(edit -> !edit.after().equals(edit.before())).toList();
    List<String> faults = new ArrayList<>();
    new AdjustmentCells(
            standing.assignment(),
            field ->
                changed.stream()
                    .filter(edit -> edit.field().equals(field))
                    .map(Edit::after)
                    .filter(text -> !text.isEmpty())
                    .findFirst(),
            fault -> faults.add(fault.replace("in the column", "for")))
        .read();
    if (!faults.isEmpty()) {
      throw new Refusal(422, String.join("\n", faults));
    }
    store.people().claim(student);
    Map<String, Cell> stored = store.decisions().of(assignment, student);
    for (Edit edit : changed) {
      Optional<Cell> cell = Optional.ofNullable(stored.get(edit.field()));
      String current = cell.map(Cell::text).orElse("");
      if (!current.equals(edit.before()) && !current.equals(edit.after())) {
        faults.add(
            cell.map(other -> other.author() + " has set " + edit.field() + " to '" + current + "'")
                    .orElse("someone has cleared " + edit.field())
                + " since you opened this page; save again to replace that with yours");
      } else if (!current.equals(edit.after())) {
        store
            .decisions()
            .put(assignment, new Cell(student, edit.field(), edit.after(), author, now));
        record(describe(edit));
      }
    }
    if (!faults.isEmpty()) {
      throw new Refusal(409, String.join("\n", faults));
    }
  }

  private static String describe(Edit edit) {
    return edit.after().isEmpty()
        ? "cleared " + edit.field() + ", which was '" + edit.before() + "'"
        : "set "
            + edit.field()
            + " to '"
            + edit.after()
            + "'"
            + (edit.before().isEmpty() ? "" : ", from '" + edit.before() + "'");
  }

  /** {@code attempt} is the one that the marker was reading. */
  public void comment(long attempt, LineComment said) {
    store.comments().add(attempt, said, author);
    record("commented on " + said.line() + " of hand-in " + attempt + ": " + said.text());
  }

  public void remove(Comments.Comment comment) {
    store.comments().remove(comment.id());
    record(
        "removed "
            + comment.author()
            + "'s comment on "
            + comment.said().line()
            + ": "
            + comment.said().text());
  }

  public void answer(long request, String text) {
    boolean isTheirs =
        store.requests().of(standing.edition().id(), standing.student().label()).stream()
            .anyMatch(own -> own.id() == request);
    if (!isTheirs || !store.requests().answer(request, text, now, false)) {
      throw new Refusal(409, "someone has answered the request since you opened this page");
    }
    record("answered the request to look again: " + text);
  }

  private void record(String text) {
    store
        .history()
        .add(
            new History.Change(
                now, author, standing.edition().id(), standing.student().label(), text));
  }
}
