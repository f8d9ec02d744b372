package gavel.server.api;

import gavel.server.store.Jobs;
import gavel.server.store.RunOrder;
import gavel.server.store.Runs;
import gavel.server.store.Store;
import gavel.server.work.Queue;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Queues the runs of an API's clients, and waits for them. */
public final class ClientRuns {
  static final int MOST_QUEUED = 100;

  /** A client that waits is answered by then, if no worker has begun its run. */
  private static final Duration LONGEST_UNBEGUN = Duration.ofMinutes(1);

  private final Store store;
  private final Queue queue;
  private final Clock clock;

  /** The parts of {@link Runs#add}. */
  record Entry(String token, RunOrder order, String asked, String callback) {
    static Entry of(RunOrder order, String asked, String callback) {
      return new Entry(UUID.randomUUID().toString(), order, asked, callback);
    }
  }

  public ClientRuns(Store store, Queue queue, Clock clock) {
    this.store = store;
    this.queue = queue;
    this.clock = clock;
  }

  Store store() {
    return store;
  }

  Instant now() {
    return clock.instant();
  }

  /** Queues all of them or, if there is no room, none. */
  boolean add(List<Entry> entries) {
    boolean added;
    synchronized (this) {
      added =
          store
              .database()
              .atomically(
                  () -> {
                    if (store.jobs().countOfClients() + entries.size() > MOST_QUEUED) {
                      return false;
                    }
                    for (Entry entry : entries) {
                      long id =
                          store
                              .runs()
                              .add(
                                  entry.token(),
                                  entry.order(),
                                  entry.asked(),
                                  entry.callback(),
                                  now());
                      store.jobs().add(Jobs.laneOfRun(entry.token()), Jobs.Kind.RUN, id, now());
                    }
                    return true;
                  });
    }
    if (added) {
      entries.forEach(entry -> queue.advance(Jobs.laneOfRun(entry.token())));
    }
    return added;
  }

  /** The run has no outcome if no worker took it in time. */
  Runs.Run await(String token) {
    queue.await(
        Jobs.laneOfRun(token),
        () -> {
          Runs.Run run = store.runs().find(token).orElseThrow();
          return run.outcome().isPresent()
              || (!run.isRunning() && now().isAfter(run.made().plus(LONGEST_UNBEGUN)));
        });
    return store.runs().find(token).orElseThrow();
  }
}
