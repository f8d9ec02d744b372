package gavel.server.course;

import gavel.course.assignment.Task;
import gavel.server.store.Attempt;
import gavel.server.store.CourseState;
import gavel.server.store.History;
import gavel.server.store.Jobs;
import gavel.server.store.Renames;
import gavel.server.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Makes a new version of one of the course's files the one that holds, and brings the stored work
 * along.
 */
record Adoption(Store store, Clock clock, Consumer<String> notices) {
  /** {@code roster} is the digest of its blob. */
  void adopt(String roster, Map<String, String> newNames) {
    store
        .database()
        .atomically(
            () -> {
              new Renames(store.database()).students(newNames);
              store.course().set(CourseState.Setting.ROSTER, roster);
              newNames.forEach(
                  (old, name) ->
                      record("", name, "the roster changed their user name, which was " + old));
            });
  }

  void adopt(Edition edition, Optional<Snapshot> earlier) {
    store
        .database()
        .atomically(
            () -> {
              store.course().setSnapshot(edition.id(), edition.snapshot());
              store.regrades().discard(edition.id());
              store.attempts().retryJudgeErrorsAtOnce();
              record(
                  edition.id(),
                  "",
                  earlier.isPresent() ? "took up changed files" : "took up the assignment");
              earlier.ifPresent(old -> followRenames(edition, old));
              // A problem with no result has no mark that a regrade's preview would have to
              // protect.
              for (Attempt attempt : store.attempts().of(edition.id(), false)) {
                if (edition.assignment().tasks().stream()
                    .anyMatch(task -> attempt.isFor(task) && attempt.result(task).isEmpty())) {
                  store
                      .jobs()
                      .add(
                          Jobs.laneOf(attempt.student()),
                          Jobs.Kind.GRADE,
                          attempt.id(),
                          clock.instant());
                }
              }
            });
    earlier.ifPresent(any -> notices.accept("took up the changes to " + edition.id()));
  }

  /**
   * A problem is taken as renamed if its id is gone, and a new one has its title or, outside a
   * contest, is the only new one.
   */
  private void followRenames(Edition edition, Snapshot earlier) {
    List<String> gone =
        earlier.titles().keySet().stream()
            .filter(id -> edition.assignment().task(id).isEmpty())
            .toList();
    List<Task> added =
        edition.assignment().tasks().stream()
            .filter(task -> !earlier.titles().containsKey(task.id()))
            .toList();
    for (String old : gone) {
      List<Task> heirs =
          gone.size() == 1 && added.size() == 1 && edition.assignment().contest().isEmpty()
              ? added
              : added.stream()
                  .filter(task -> task.problem().name().equals(earlier.titles().get(old)))
                  .toList();
      if (heirs.size() == 1) {
        new Renames(store.database()).problem(edition.id(), old, heirs.get(0).id());
        record(
            edition.id(),
            "",
            "took the problem " + heirs.get(0).id() + " for " + old + " under a new name");
      }
    }
  }

  private void record(String assignment, String student, String text) {
    store.history().add(new History.Change(clock.instant(), "gavel", assignment, student, text));
  }
}
