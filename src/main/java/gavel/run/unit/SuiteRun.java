package gavel.run.unit;

import gavel.base.Limits;
import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import gavel.run.Ending;
import gavel.run.GuestServer;
import gavel.run.MethodRun;
import gavel.run.SuiteRequest;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs the tests of one suite, in as many processes as it takes. */
public final class SuiteRun {
  /** Extra time for whatever runs outside a test, which includes loading the framework. */
  private static final Duration SET_UP = Duration.ofSeconds(3);

  private static final int TIME_LIMITS_PER_OWN_SUITE = 10;

  private final TestProcess process;
  private final SuiteRequest request;
  private final Limits limits;
  private final SuiteState state;
  private final boolean isAReplay;
  private Duration spentInTests = Duration.ZERO;

  private SuiteRun(TestProcess process, SuiteRequest request, Limits limits, boolean isAReplay) {
    this.process = process;
    this.request = request;
    this.limits = limits;
    this.isAReplay = isAReplay;
    state = new SuiteState(request);
  }

  public static List<MethodRun> of(TestProcess process, SuiteRequest request, Limits limits) {
    SuiteRun run = new SuiteRun(process, request, limits, false);
    while (!run.state.isComplete()) {
      run.follow(run.state.beginAttempt());
    }
    return run.state.failuresAfterARestart().isEmpty() || request.untilFailure()
        ? run.state.results()
        : run.withReplay();
  }

  /**
   * A new process lacks what earlier tests left behind, such as a static counter. So a test that
   * failed there runs again in one process with all the others, apart from those that ended theirs.
   */
  private List<MethodRun> withReplay() {
    List<String> keys = state.survivors();
    SuiteRun replay =
        new SuiteRun(
            process, SuiteRequest.of(request.suite(), keys, request.overtime()), limits, true);
    replay.state.beginAttempt();
    replay.follow(keys);
    Map<String, MethodRun> passed =
        replay.state.results().stream()
            .filter(run -> run.passed() && state.failuresAfterARestart().contains(run.key()))
            .collect(Collectors.toMap(MethodRun::key, Function.identity()));
    return state.results().stream().map(run -> passed.getOrDefault(run.key(), run)).toList();
  }

  /** Runs tests in one process until they are done, or the process has to be replaced. */
  private void follow(List<String> keys) {
    try (EventStream events =
        new EventStream(process, TestSelection.Job.RUN, List.of(request.suite()), keys, limits)) {
      for (int count = 0; count < EventStream.MOST_EVENTS; count++) {
        Duration more = state.isInATest() ? Duration.ZERO : SET_UP;
        Optional<GuestServer.Reply<TestEvent>> reply =
            events.next(
                limits.time().plus(request.overtime()).plus(more), limits.wallTime().plus(more));
        if (reply.isEmpty()) {
          state.ended(events.death(state.isInATest()));
          return;
        }
        if (!take(reply.get())) {
          return;
        }
      }
    }
    state.ended(
        EventReader.cutShort(
            Ending.Crashed.of("too many tests", "generated tests without end"), Usage.NONE));
  }

  /** Returns whether the process may go on. */
  private boolean take(GuestServer.Reply<TestEvent> reply) {
    TestEvent event = reply.value();
    Usage measured = reply.usage();
    // Time outside a test includes the framework's own and had a looser limit, so it is not
    // reported as CPU time.
    Usage usage =
        state.isInATest()
            ? measured
            : new Usage(Optional.empty(), measured.wallTime(), measured.peakMemory());
    spentInTests = spentInTests.plus(measured.time());
    if (!request.isTrusted()
        && spentInTests.compareTo(
                limits.time().multipliedBy(TIME_LIMITS_PER_OWN_SUITE).plus(SET_UP))
            > 0) {
      String summary =
          "took more than "
              + TIME_LIMITS_PER_OWN_SUITE
              + " times the time limit for the tests of one class";
      state.ended(EventReader.cutShort(Ending.Crashed.of("slow tests", summary), usage));
      return false;
    }
    EventReader reader = new EventReader(process);
    switch (event.kind()) {
      case DECLARED, PLANNED -> state.planned(event.keys());
      case STARTED -> state.started(event);
      case PASSED, FAILED, THREW, TIMED_OUT, SKIPPED, UNCOMPILED ->
          state.finished(event, reader.read(reply, usage));
      case EXITING, FLOODED -> {
        state.ended(reader.read(reply, usage));
        return false;
      }
      case DONE -> {
        state.done();
        return false;
      }
    }
    // A thread that is left running would use the next test's time.
    return !state.isOver() && (isAReplay || !event.leftThreads() || !state.hasProgressed());
  }
}
