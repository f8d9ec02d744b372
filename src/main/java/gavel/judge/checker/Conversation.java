package gavel.judge.checker;

import gavel.base.Parallel;
import gavel.run.Ending;
import gavel.run.LiveRun;
import gavel.run.Run;
import gavel.run.sandbox.LimitKind;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * A submission and an interactor, joined by relays. Each side learns of the other's end only when
 * it is told, so a failure can be traced to the side that caused it.
 */
final class Conversation {
  private static final Duration TICK = Duration.ofMillis(2);

  /** How long the interactor has to reject what a submission printed before it failed. */
  private static final Duration TO_OBJECT = Duration.ofMillis(500);

  /** How long an interactor that was only waiting needs to notice the end of its input. */
  private static final Duration TO_NOTICE = Duration.ofSeconds(3);

  /** An interactor that computes for more of the time than this is the slow one. */
  private static final double BUSY_SHARE = 0.8;

  /**
   * The interactor must cause at least 1/8 of the waiting to be blamed for it. In a quick exchange
   * each side causes about half.
   */
  private static final int SMALLEST_SHARE_OF_THE_WAIT = 8;

  private static final String INTERACTOR = "interactor: ";

  private final LiveRun submission;
  private final ToolCall call;
  private final Transcript transcript = new Transcript();
  private final Relay toInteractor;
  private final Relay toSubmission;
  private final CompletableFuture<Run> submissionEnd;
  private final CompletableFuture<Run> interactorEnd;
  private final CompletableFuture<Boolean> submissionHeard;
  private final CompletableFuture<Boolean> interactorHeard;

  Conversation(LiveRun submission, LiveRun interactor, ToolCall call) {
    this.submission = submission;
    this.call = call;
    toInteractor = new Relay("program:    ", submission.output(), interactor.input(), transcript);
    toSubmission = new Relay(INTERACTOR, interactor.output(), submission.input(), transcript);
    submissionEnd = Parallel.start(submission::await);
    interactorEnd = Parallel.start(interactor::await);
    // A submission that closes its output may still fail, and that failure would decide the
    // verdict.
    submissionHeard = carry(toInteractor, () -> submissionEnd.thenApply(Run::succeeded));
    interactorHeard =
        carry(toSubmission, () -> within(TO_OBJECT, interactorEnd).thenApply(ended -> !ended));
  }

  /** Relays one side's output. When that ends, asks whether to close the other side's input. */
  private static CompletableFuture<Boolean> carry(
      Relay relay, Supplier<CompletableFuture<Boolean>> hangsUp) {
    return Parallel.start(
        () -> {
          relay.carry();
          boolean hangUp = Parallel.await(hangsUp.get());
          if (hangUp) {
            relay.hangUp();
          }
          return hangUp;
        });
  }

  /**
   * Returns nothing if {@code mayRepeat} is set and the two were still talking at the wall limit.
   */
  Optional<Exchange> await(boolean mayRepeat) {
    waitFor(CompletableFuture.anyOf(submissionEnd, interactorEnd));
    if (!interactorEnd.isDone() && !Parallel.await(submissionEnd).succeeded()) {
      Run failed = Parallel.await(submissionEnd);
      boolean flooded = toInteractor.isHeldUp();
      waitFor(within(TO_OBJECT, interactorEnd));
      if (!interactorEnd.isDone()) {
        if (failed.ending().equals(new Ending.Exceeded(LimitKind.WALL_TIME))) {
          Duration idle = failed.usage().wallTime();
          if (mayRepeat && !flooded && movedWithin(idle.dividedBy(2)) && wasKeptWaiting(failed)) {
            return Optional.empty();
          }
          requireInteractorWasWaiting(flooded ? Optional.empty() : Optional.of(idle));
        }
        return Optional.of(exchange(Appraisal.RIGHT));
      }
    }
    return Optional.of(byTheInteractorsRuling());
  }

  /**
   * Whether the interactor caused the waiting, and not a submission that sleeps between its
   * questions.
   */
  private boolean wasKeptWaiting(Run run) {
    Duration waited = run.usage().wallTime().minus(run.usage().cpuTime().orElse(Duration.ZERO));
    return transcript
            .timeTakenBy(INTERACTOR)
            .multipliedBy(SMALLEST_SHARE_OF_THE_WAIT)
            .compareTo(waited)
        >= 0;
  }

  private Exchange byTheInteractorsRuling() {
    waitFor(interactorEnd);
    Appraisal ruling = call.ruling(Parallel.await(interactorEnd));
    if (ruling.mismatch().isPresent()) {
      submission.close();
    } else {
      waitFor(CompletableFuture.anyOf(interactorHeard, submissionEnd));
      toSubmission.hangUp();
    }
    return exchange(ruling);
  }

  /** Reports a judge error if the submission was idle because the interactor hung or computed. */
  private void requireInteractorWasWaiting(Optional<Duration> waitedForReplies) {
    CompletableFuture<Void> unused = submissionHeard.thenRun(toInteractor::hangUp);
    waitFor(within(TO_NOTICE, interactorEnd));
    if (!interactorEnd.isDone()) {
      if (!movedWithin(TO_NOTICE)) {
        throw call.failure("hung while the program waited for it");
      }
      return;
    }
    long busy = Parallel.await(interactorEnd).usage().cpuTime().orElse(Duration.ZERO).toMillis();
    if (waitedForReplies.filter(idle -> busy > BUSY_SHARE * idle.toMillis()).isPresent()) {
      throw call.failure("kept the program waiting until its wall limit");
    }
  }

  private boolean movedWithin(Duration time) {
    return toInteractor.movedWithin(time) || toSubmission.movedWithin(time);
  }

  private Exchange exchange(Appraisal ruling) {
    waitFor(submissionEnd);
    return new Exchange(Parallel.await(submissionEnd), ruling, transcript.tail());
  }

  private static CompletableFuture<Boolean> within(Duration time, CompletableFuture<?> event) {
    return event
        .thenApply(ignored -> true)
        .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void waitFor(CompletableFuture<?> event) {
    while (!event.isDone()) {
      LockSupport.parkNanos(TICK.toNanos());
      toInteractor.relieve();
      toSubmission.relieve();
    }
  }
}
