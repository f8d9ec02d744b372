package gavel.server.course;

import gavel.base.Lazy;
import gavel.base.store.FileTrees;
import gavel.base.store.Scratch;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.assignment.Task;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.server.store.Store;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Unpacks snapshots when they are first needed, and removes those that nobody has used for a while.
 */
public final class Editions implements AutoCloseable {
  private static final Duration KEPT = Duration.ofMinutes(10);

  private final Grader grader;
  private final Scratch scratch;
  private final Store store;
  private final Map<List<String>, Slot> slots = new HashMap<>();

  private static final class Slot {
    final Lazy<Edition> edition;
    int users;
    long lastUsed;

    Slot(Lazy<Edition> edition) {
      this.edition = edition;
    }
  }

  public Editions(Grader grader, Scratch scratch, Store store) {
    this.grader = grader;
    this.scratch = scratch;
    this.store = store;
  }

  /** Does work with the assignment as the server last took it up. */
  public <T> T withLatest(String id, Function<Edition, T> work) {
    return with(id, store.course().snapshot(id).orElseThrow(), work);
  }

  /** Its files stay for ten minutes, and each call starts those again. */
  Edition get(String id, String snapshot) {
    return with(id, snapshot, edition -> edition);
  }

  private <T> T with(String id, String snapshot, Function<Edition, T> work) {
    Slot slot;
    synchronized (this) {
      slot =
          slots.computeIfAbsent(
              List.of(id, snapshot), absent -> new Slot(new Lazy<>(() -> unpack(id, snapshot))));
      slot.users++;
    }
    try {
      return work.apply(slot.edition.get());
    } finally {
      synchronized (this) {
        slot.users--;
        slot.lastUsed = System.nanoTime();
      }
    }
  }

  private Edition unpack(String id, String digest) {
    Snapshot snapshot = Snapshot.read(store.blobs(), digest);
    Path folder = scratch.newFolder("course");
    try {
      snapshot.unpack(store.blobs(), folder);
      grader.projects().importFrom(folder.resolve(Snapshot.LIBRARIES));
      Assignment assignment = AssignmentReader.read(folder.resolve(Snapshot.ASSIGNMENT), grader);
      return new Edition(
          id,
          digest,
          folder,
          assignment,
          snapshot.versions(),
          assignment.tasks().stream()
              .collect(
                  Collectors.toMap(
                      Task::id, task -> grader.prepare(task.problem().withoutWarnings()))));
    } catch (RuntimeException e) {
      FileTrees.delete(folder);
      throw e;
    }
  }

  public synchronized void removeUnused() {
    slots
        .values()
        .removeIf(
            slot ->
                slot.users == 0
                    && System.nanoTime() - slot.lastUsed > KEPT.toNanos()
                    && remove(slot));
  }

  private static boolean remove(Slot slot) {
    slot.edition
        .ifMade()
        .ifPresent(
            edition -> {
              edition.problems().values().forEach(PreparedProblem::close);
              FileTrees.delete(edition.folder());
            });
    return true;
  }

  @Override
  public synchronized void close() {
    slots.values().removeIf(Editions::remove);
  }
}
