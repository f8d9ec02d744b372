package gavel.server.marks;

import gavel.report.Words;
import gavel.server.store.Attempt;
import gavel.server.store.History;
import gavel.server.store.Jobs;
import gavel.server.store.Regrades;
import gavel.server.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Grades an assignment's attempts again. No mark changes until staff have seen whose would, and
 * apply it.
 */
public record Regrading(Standings standings, String author, Instant now) {
  /** How many of a regrade's jobs may run at once. */
  private static final int LANES = 64;

  /** A student whose score from the tests, or whose final mark, would change. */
  public record Change(
      String student, String testsBefore, String testsAfter, String markBefore, String markAfter) {}

  private Store store() {
    return standings.store();
  }

  private String assignment() {
    return standings.edition().id();
  }

  /** It takes the place of one that was not applied. {@code student} stands for their group too. */
  public void begin(Optional<String> student) {
    store()
        .database()
        .atomically(
            () -> {
              List<Attempt> attempts =
                  student
                      .map(name -> standings.of(name).attempts())
                      .orElseGet(() -> store().attempts().of(assignment(), false));
              store().regrades().discard(assignment());
              store()
                  .regrades()
                  .begin(assignment(), standings.edition().snapshot(), student, attempts.size());
              for (Attempt attempt : attempts) {
                store()
                    .jobs()
                    .add("regrade/" + attempt.id() % LANES, Jobs.Kind.REGRADE, attempt.id(), now);
              }
              record(
                  student.orElse(""),
                  "began a regrade of " + Words.count(attempts.size(), "attempt"));
            });
  }

  public List<Change> changes() {
    Map<String, Standing> before =
        standings.all(false).stream()
            .collect(
                Collectors.toMap(standing -> standing.student().label(), standing -> standing));
    List<Change> changes = new ArrayList<>();
    for (Standing after : standings.all(true)) {
      Standing old = before.getOrDefault(after.student().label(), after);
      Change change =
          new Change(after.student().label(), tests(old), tests(after), mark(old), mark(after));
      if (!change.testsBefore().equals(change.testsAfter())
          || !change.markBefore().equals(change.markAfter())) {
        changes.add(change);
      }
    }
    return changes;
  }

  private static String tests(Standing standing) {
    return Words.score(standing.testScore(), standing.assignment().maxTestScore());
  }

  private static String mark(Standing standing) {
    return Words.score(standing.mark(), standing.assignment().maxScore());
  }

  /** {@code id} is that of the regrade whose changes the author was shown. */
  public void apply(long id) {
    store()
        .database()
        .atomically(
            () -> {
              Optional<Regrades.Regrade> ready =
                  store()
                      .regrades()
                      .of(assignment())
                      .filter(
                          one ->
                              one.id() == id
                                  && one.left() == 0
                                  && one.snapshot().equals(standings.edition().snapshot()));
              List<Change> changes = changes();
              if (ready.isEmpty() || !store().regrades().apply(assignment(), id)) {
                throw new Refusal(
                    409,
                    "that regrade is not finished, or it was applied, discarded or overtaken by a change to the files");
              }
              record("", "applied a regrade, which changed " + Words.count(changes.size(), "mark"));
              changes.forEach(
                  change ->
                      record(
                          change.student(),
                          "a regrade changed the tests' score from "
                              + change.testsBefore()
                              + " to "
                              + change.testsAfter()));
            });
  }

  public void discard() {
    store().regrades().discard(assignment());
    record("", "discarded a regrade");
  }

  private void record(String student, String text) {
    store().history().add(new History.Change(now, author, assignment(), student, text));
  }
}
