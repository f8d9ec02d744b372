package gavel.server.course;

import gavel.course.roster.ClassList;
import gavel.course.roster.Identity;
import gavel.server.store.Attempt;
import gavel.server.store.CourseState;
import gavel.server.store.History;
import gavel.server.store.Jobs;
import gavel.server.store.Renames;
import gavel.server.store.Store;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Makes a new version of one of the course's files the one that holds, and brings the stored work
 * along.
 */
record Adoption(Store store, Clock clock, Consumer<String> notices) {
  /** {@code digest} is that of its blob. */
  void adopt(ClassList roster, String digest) {
    store
        .database()
        .atomically(
            () -> {
              Map<String, String> newNames =
                  Identity.newNames(store.enrolled().all(), roster.identities());
              new Renames(store.database()).students(newNames);
              store.enrolled().list(roster.identities());
              store.course().set(CourseState.Setting.ROSTER, digest);
              newNames.forEach(
                  (old, name) ->
                      record("", name, "had the user name " + old + " before the roster changed"));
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
   * A problem is taken as renamed if its id is gone, and one new problem has its title or its
   * files.
   */
  private void followRenames(Edition edition, Snapshot earlier) {
    Map<String, List<String>> now = Snapshot.read(store.blobs(), edition.snapshot()).likenesses();
    for (Map.Entry<String, List<String>> was : earlier.likenesses().entrySet()) {
      String old = was.getKey();
      List<String> heirs =
          now.entrySet().stream()
              .filter(
                  is ->
                      !now.containsKey(old)
                          && !earlier.likenesses().containsKey(is.getKey())
                          && !Collections.disjoint(is.getValue(), was.getValue()))
              .map(Map.Entry::getKey)
              .toList();
      if (heirs.size() == 1) {
        new Renames(store.database()).problem(edition.id(), old, heirs.get(0));
        record(
            edition.id(),
            "",
            "took the problem " + heirs.get(0) + " for " + old + " under a new name");
      }
    }
  }

  private void record(String assignment, String student, String text) {
    store.history().add(new History.Change(clock.instant(), "gavel", assignment, student, text));
  }
}
