package gavel.run.unit;

import gavel.base.Decimals;
import gavel.guest.TestEvent;
import gavel.run.Ending;
import gavel.run.GuestServer;
import gavel.run.MethodRun;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import java.util.List;
import java.util.Optional;

/** Turns a guest's report of a test's end into a result, which has no key yet. */
record EventReader(TestProcess process) {
  /** A test is starved if it waited for a core during more than one part in so many of its time. */
  private static final int STARVING_SHARE = 3;

  static MethodRun cutShort(Ending ending, Usage usage) {
    return new MethodRun(
        "", "", ending, Optional.empty(), usage, Optional.empty(), "", Optional.empty());
  }

  MethodRun read(GuestServer.Reply<TestEvent> reply, Usage usage) {
    TestEvent event = reply.value();
    Ending ending =
        switch (event.kind()) {
          case THREW, EXITING ->
              event
                  .thrown()
                  .map(process::endingOf)
                  .orElse(Ending.Crashed.of("exception", "threw an exception"));
          case FLOODED -> new Ending.Exceeded(LimitKind.OUTPUT);
          case DECLARED, PLANNED, STARTED, PASSED, FAILED, TIMED_OUT, SKIPPED, UNCOMPILED, DONE ->
              MethodRun.RAN_TO_ITS_END;
        };
    boolean starved =
        reply.waitedForACore().multipliedBy(STARVING_SHARE).compareTo(usage.wallTime()) > 0;
    Optional<MethodRun.Objection> objection =
        switch (event.kind()) {
          case FAILED ->
              objection(
                  MethodRun.Kind.ASSERTION,
                  event.message().isBlank() ? "an assertion failed" : event.message(),
                  event);
          case TIMED_OUT ->
              objection(
                  starved ? MethodRun.Kind.STARVED : MethodRun.Kind.TIMEOUT,
                  event.message(),
                  event);
          case SKIPPED ->
              objection(MethodRun.Kind.NOT_RUN, "this test was skipped: " + event.message(), event);
          case UNCOMPILED ->
              Optional.of(MethodRun.Objection.uncompiled(process.compileFailure(event)));
          case DECLARED, PLANNED, STARTED, PASSED, THREW, EXITING, FLOODED, DONE ->
              Optional.empty();
        };
    return new MethodRun(
        "",
        event.display(),
        ending,
        objection,
        usage,
        event.thrown().flatMap(process::testLine),
        event.printed(),
        event.values().stream()
            .filter(value -> event.kind() == TestEvent.Kind.PASSED)
            .findFirst()
            .flatMap(Decimals::parse));
  }

  private Optional<MethodRun.Objection> objection(
      MethodRun.Kind kind, String message, TestEvent event) {
    Optional<Ending.Crashed> cause =
        event
            .thrown()
            .filter(thrown -> process.programLine(thrown).isPresent())
            .map(process::endingOf)
            .filter(Ending.Crashed.class::isInstance)
            .map(Ending.Crashed.class::cast);
    return Optional.of(
        new MethodRun.Objection(
            kind,
            message,
            event.values().size() == 2 ? event.values() : List.of(),
            cause,
            Optional.empty()));
  }
}
