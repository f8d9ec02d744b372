package gavel.server;

import gavel.base.BadInputException;
import gavel.judge.Grader;
import gavel.run.sandbox.Sandbox;
import gavel.server.course.Editions;
import gavel.server.store.Database;
import gavel.server.store.Store;
import gavel.server.work.Chores;
import gavel.server.work.IdleExplainer;
import gavel.server.work.Queue;
import gavel.server.work.RunJob;
import gavel.server.work.Worker;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a server and a worker have in common: the database, the queue, and the threads that grade.
 */
public final class Node implements AutoCloseable {
  private static final Duration SWEEP = Duration.ofSeconds(2);

  final Store store;
  final Editions editions;
  final Queue queue;
  final Chores chores;
  private final Optional<IdleExplainer> explainer;

  /**
   * It grades {@code jobs} hand-ins at once, and keeps {@code spare} connections for other work.
   */
  public Node(
      Grader grader, String database, int jobs, int spare, Clock clock, Consumer<String> notices) {
    if (jobs > 0) {
      if (grader.machine().settings().sandbox().equals(Sandbox.NONE)) {
        throw new BadInputException(
            "a server runs no code without containment, so --sandbox none is refused; see 'gavel doctor'");
      }
      grader.requireContainment("or grade on other machines, with --jobs 0 and 'gavel worker'");
    }
    store = Store.of(new Database(database, jobs + spare));
    editions = new Editions(grader, grader.machine().scratch(), store);
    RunJob runs =
        new RunJob(grader, grader.machine().toolchains(), grader.machine().cores(), editions);
    queue =
        new Queue(
            store, new Worker(grader, jobs, store, editions, runs, clock), jobs, clock, notices);
    chores = new Chores(notices);
    explainer =
        jobs > 0
            ? Optional.of(new IdleExplainer(grader, store, editions, clock, notices))
            : Optional.empty();
  }

  public void start() {
    store.attempts().retryJudgeErrorsAtOnce();
    queue.start();
    explainer.ifPresent(IdleExplainer::start);
    chores.every(SWEEP, "reach the queue", queue::sweep);
    chores.every(Duration.ofMinutes(1), "remove old files", editions::removeUnused);
  }

  @Override
  public void close() {
    explainer.ifPresent(IdleExplainer::close);
    chores.close();
    queue.close();
    editions.close();
    store.database().close();
  }
}
