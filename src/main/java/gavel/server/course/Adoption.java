package gavel.server.course;

import gavel.course.assignment.Contest;
import gavel.course.roster.ClassList;
import gavel.course.roster.Identity;
import gavel.server.store.Attempt;
import gavel.server.store.CourseState;
import gavel.server.store.History;
import gavel.server.store.Jobs;
import gavel.server.store.Renames;
import gavel.server.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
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
              List<Identity> listed = roster.identities();
              Map<String, String> newNames = Identity.newNames(store.enrolled().all(), listed);
              new Renames(store.database()).students(newNames);
              store.enrolled().list(listed);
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
              edition
                  .assignment()
                  .contest()
                  .ifPresent(contest -> planFreeze(edition.id(), contest));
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
   * A problem is taken as renamed if its id no longer has its title or its files, and one other id
   * has.
   */
  private void followRenames(Edition edition, Snapshot earlier) {
    Map<String, List<String>> before = earlier.likenesses();
    Map<String, List<String>> now = Snapshot.read(store.blobs(), edition.snapshot()).likenesses();
    BiPredicate<String, String> areAlike =
        (old, id) ->
            !Collections.disjoint(
                before.getOrDefault(old, List.of()), now.getOrDefault(id, List.of()));
    Map<String, String> newIds = new TreeMap<>();
    for (String old : before.keySet()) {
      List<String> heirs =
          now.keySet().stream()
              .filter(id -> areAlike.test(old, id) && !areAlike.test(id, id))
              .toList();
      if (heirs.size() == 1 && !areAlike.test(old, old) && !newIds.containsValue(heirs.get(0))) {
        newIds.put(old, heirs.get(0));
        record(
            edition.id(),
            "",
            "took the problem " + heirs.get(0) + " for " + old + " under a new id");
      }
    }
    if (!newIds.isEmpty()) {
      new Renames(store.database()).problems(edition.id(), newIds);
      store
          .course()
          .setFormerNames(
              edition.id(),
              store
                  .course()
                  .formerNames(edition.id())
                  .after(newIds, earlier.namings(), store.attempts().latest()));
    }
  }

  /** A freeze that has begun stays when the round is made longer, or its results would be shown. */
  private void planFreeze(String assignment, Contest contest) {
    Instant from =
        store
            .course()
            .frozenFrom(assignment, contest.start())
            .filter(
                planned ->
                    !contest.freeze().isZero()
                        && !clock.instant().isBefore(planned)
                        && planned.isBefore(contest.frozenFrom()))
            .orElse(contest.frozenFrom());
    store.course().setFrozenFrom(assignment, contest.start(), from);
  }

  private void record(String assignment, String student, String text) {
    store.history().add(new History.Change(clock.instant(), "gavel", assignment, student, text));
  }
}
