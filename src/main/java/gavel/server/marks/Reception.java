package gavel.server.marks;

import gavel.base.ByteSize;
import gavel.base.Moment;
import gavel.batch.LoneAttempt;
import gavel.course.assignment.Admission;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.DueDate;
import gavel.course.assignment.Task;
import gavel.course.download.MeantFor;
import gavel.judge.Grader;
import gavel.judge.Submission;
import gavel.report.Words;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import gavel.server.store.Jobs;
import gavel.server.store.People.Person;
import gavel.server.store.Store;
import gavel.server.work.Queue;
import gavel.source.handin.Handin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Takes a hand-in, or refuses it. One that is refused costs no attempt. */
public record Reception(Grader grader, Store store, Queue queue) {
  private static final int MOST_WAITING = 100;
  private static final ByteSize MOST_STORED = ByteSize.megabytes(256);

  /**
   * Returns the attempt's id, once it is on disk. Staff are bound by no dates and no number of
   * attempts.
   *
   * @param arrived to the second, as due dates are
   */
  public long take(
      Standings standings,
      Person sender,
      Optional<String> named,
      Submission files,
      Instant arrived) {
    Edition edition = standings.edition();
    String lane = Jobs.laneOf(sender.name());
    Runnable admit =
        () -> {
          if (!sender.staff()) {
            obstacle(new Details(store, grader.languages()), standings.of(sender.name()), arrived)
                .ifPresent(
                    refusal -> {
                      throw refusal;
                    });
          }
          requireRoom(sender, lane, files);
        };
    admit.run();
    Optional<MeantFor> problem = meantFor(edition, named, files);
    long id =
        store
            .database()
            .atomically(
                () -> {
                  // Of two hand-ins at once, the second must see the first.
                  store.people().claim(sender.name());
                  admit.run();
                  long added =
                      store.attempts().add(edition.id(), sender.name(), problem, arrived, files);
                  store.jobs().add(lane, Jobs.Kind.GRADE, added, arrived);
                  return added;
                });
    queue.advance(lane);
    return id;
  }

  /** Why the assignment takes nothing from this student now, if it does not. */
  public static Optional<Refusal> obstacle(Details details, Standing standing, Instant now) {
    Admission admission = standing.assignment().admission();
    List<Attempt> used = details.used(standing, now);
    Optional<Instant> next =
        used.stream()
            .map(attempt -> attempt.received().plus(admission.pause()))
            .max(Instant::compareTo);
    if (admission.opens().filter(now::isBefore).isPresent()) {
      return Optional.of(new Refusal(403, "the assignment is not open yet"));
    } else if (standing.rules().closes().filter(now::isAfter).isPresent()) {
      Instant closed = standing.rules().closes().orElseThrow();
      return Optional.of(
          new Refusal(
              403,
              "the assignment closed at "
                  + Moment.format(closed.atZone(DueDate.zoneOf(standing.assignment().dueDate())))
                  + "; only staff can give you more time"));
    } else if (admission.mostAttempts().filter(most -> used.size() >= most).isPresent()) {
      return Optional.of(
          new Refusal(
              429, "you have no attempt left, of " + admission.mostAttempts().orElseThrow()));
    } else if (!admission.pause().isZero() && next.filter(now::isBefore).isPresent()) {
      long seconds = next.orElseThrow().getEpochSecond() - now.getEpochSecond();
      return Optional.of(
          new Refusal(
              429,
              "you can hand in again in "
                  + (seconds < 120
                      ? Words.count(seconds, "second")
                      : Words.count((seconds + 59) / 60, "minute"))));
    }
    return Optional.empty();
  }

  private void requireRoom(Person sender, String lane, Submission files) {
    if (store.jobs().count(lane) >= MOST_WAITING) {
      throw new Refusal(
          429, MOST_WAITING + " of your hand-ins are waiting; hand in again once some are graded");
    }
    if (files
            .size()
            .plus(new ByteSize(store.attempts().bytesOf(sender.name())))
            .exceeds(MOST_STORED)
        && files.size().exceeds(ByteSize.kilobytes(256))) {
      throw new Refusal(
          413,
          "your hand-ins fill the "
              + MOST_STORED
              + " that each student has, so this one may have 256 KB at most; hand in only your sources");
    }
  }

  /**
   * In a contest each hand-in is for one problem, so that an old file which comes along costs no
   * penalty.
   */
  private Optional<MeantFor> meantFor(Edition edition, Optional<String> named, Submission files) {
    Assignment assignment = edition.assignment();
    Optional<String> typed =
        named.or(
            () ->
                files.files().keySet().stream()
                    .map(FilenameUtils::getBaseName)
                    .filter(
                        stem -> files.files().size() == 1 && assignment.labelled(stem).isPresent())
                    .findFirst());
    Optional<String> problem =
        typed.map(
            name ->
                assignment.tasks().stream()
                    .filter(
                        task ->
                            assignment.contest().isPresent() && task.id().equalsIgnoreCase(name))
                    .findFirst()
                    .or(() -> assignment.labelled(name))
                    .map(Task::id)
                    .orElse(name));
    Optional<MeantFor> meantFor =
        problem
            .map(id -> new MeantFor(id, true))
            .or(
                () ->
                    assignment.tasks().stream()
                        .filter(any -> assignment.tasks().size() == 1)
                        .map(task -> new MeantFor(task.id(), false))
                        .findFirst());
    List<Task> held = requirePrograms(edition, meantFor, files);
    if (assignment.contest().isEmpty()) {
      return meantFor;
    }
    if (held.size() > 1) {
      throw notTaken(List.of("in a contest, hand in one problem at a time"));
    }
    return Optional.of(new MeantFor(held.get(0).id(), true));
  }

  /** A program that cannot be told or read would be a zero, which would replace an earlier mark. */
  private List<Task> requirePrograms(
      Edition edition, Optional<MeantFor> meantFor, Submission files) {
    Optional<String> problem = meantFor.map(MeantFor::problem);
    if (problem.isPresent() && edition.assignment().task(problem.get()).isEmpty()) {
      throw new Refusal(
          422,
          "the assignment has no problem '"
              + problem.get()
              + "'; it has "
              + String.join(", ", edition.assignment().tasks().stream().map(Task::id).toList()));
    }
    List<String> missing = new ArrayList<>();
    List<Task> held = new ArrayList<>();
    try (LoneAttempt work = new LoneAttempt(grader, edition.assignment(), meantFor, files)) {
      for (Task task : work.tasks()) {
        if (work.find(task) instanceof Handin.Unusable unusable) {
          missing.add(task.id() + ": " + unusable.reason());
          if (!unusable.isMissing()) {
            throw notTaken(missing.subList(missing.size() - 1, missing.size()));
          }
        } else {
          held.add(task);
        }
      }
    }
    if (held.isEmpty()) {
      throw notTaken(missing);
    }
    return held;
  }

  private static Refusal notTaken(List<String> reasons) {
    return new Refusal(
        422,
        String.join("\n", reasons)
            + "\nnothing was handed in, and no attempt was used; mend that, and hand in again");
  }
}
