package gavel.server.work;

import gavel.author.explain.Explainer;
import gavel.author.explain.Explanation;
import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.batch.LoneAttempt;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.judge.Grader;
import gavel.judge.result.SubmissionResult;
import gavel.server.course.Edition;
import gavel.server.course.Editions;
import gavel.server.store.Attempt;
import gavel.server.store.Database;
import gavel.server.store.Explanations.Search;
import gavel.server.store.Explanations.Subject;
import gavel.server.store.Store;
import gavel.source.Source;
import gavel.source.handin.Handin;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the mistakes in failed programs, one at a time, while the queue is empty. It has
 * threads of its own, and drops its search when a job arrives.
 */
public final class IdleExplainer implements AutoCloseable {
  private static final Duration LOOK_FOR_WORK = Duration.ofSeconds(2);
  private static final Duration LOOK_FOR_JOBS = Duration.ofMillis(100);

  /** Each search reads its peers anew. */
  private static final int MOST_PEERS = 200;

  private record Running(Search search, Cancellation cancellation) {}

  private final Grader grader;
  private final Store store;
  private final Editions editions;
  private final Clock clock;
  private final Consumer<String> notices;
  private final Chores chores;
  private volatile @Nullable Running running;
  private volatile boolean stopping;

  public IdleExplainer(
      Grader grader, Store store, Editions editions, Clock clock, Consumer<String> notices) {
    this.grader = grader;
    this.store = store;
    this.editions = editions;
    this.clock = clock;
    this.notices = notices;
    chores = new Chores(notices);
  }

  public void start() {
    chores.every(LOOK_FOR_WORK, "look for mistakes", this::workWhileIdle);
    chores.every(LOOK_FOR_JOBS, "watch the queue", this::giveWay);
  }

  private boolean isIdle() {
    return !stopping && store.jobs().lanes(1) == 0;
  }

  private void workWhileIdle() {
    while (isIdle()) {
      Optional<Search> next = store.explanations().claim(clock.instant());
      if (next.isEmpty()) {
        return;
      }
      run(next.get());
    }
  }

  private void giveWay() {
    Running now = running;
    if (now != null
        && !(isIdle() && store.explanations().wanted().contains(now.search().subject()))) {
      now.cancellation().cancel();
    }
  }

  private void run(Search search) {
    Cancellation cancellation = new Cancellation();
    running = new Running(search, cancellation);
    try {
      Explanation found =
          editions.withLatest(
              search.subject().assignment(), edition -> explain(search, edition, cancellation));
      // Cancelling ends the programs, and that must not be taken for a change that fails.
      cancellation.throwIfCancelled();
      store.explanations().put(search, found);
    } catch (CancellationException gaveWay) {
      store.explanations().release(search);
    } catch (RuntimeException | StackOverflowError e) {
      if (!stopping) {
        notices.accept(
            "cannot look for the mistake in hand-in %d, whose mark stands: %s"
                .formatted(search.attempt(), Database.cause(e)));
      }
    } finally {
      running = null;
    }
  }

  private Explanation explain(Search search, Edition edition, Cancellation cancellation) {
    Subject subject = search.subject();
    Task task =
        edition
            .assignment()
            .task(subject.problem())
            .filter(known -> edition.version(known).equals(subject.version()))
            .orElseThrow(() -> new JudgeException("the assignment changed meanwhile"));
    Attempt attempt = store.attempts().find(search.attempt()).orElseThrow();
    try (LoneAttempt work = Worker.open(grader, store, edition, attempt)) {
      if (!(work.find(task) instanceof Handin.Found program)) {
        throw new JudgeException("its program is no longer found");
      }
      return new Explainer(edition.problem(task), peers(subject, task), Explainer.USUAL_TIME)
          .explain(program.source(), cancellation);
    }
  }

  private List<Source> peers(Subject subject, Task task) {
    List<Source> peers = new ArrayList<>();
    for (long attempt : store.explanations().accepted(subject, MOST_PEERS)) {
      SubmissionResult result =
          store
              .results()
              .get(attempt, task.id())
              .restored(task.weight(), Path.of(""), grader.languages());
      if (result instanceof SubmissionResult.Graded graded && AssignmentResult.isAccepted(result)) {
        graded.handin().ifPresent(found -> peers.add(found.source()));
      }
    }
    return peers;
  }

  @Override
  public void close() {
    stopping = true;
    Optional.ofNullable(running).ifPresent(now -> now.cancellation().cancel());
    chores.close();
  }
}
