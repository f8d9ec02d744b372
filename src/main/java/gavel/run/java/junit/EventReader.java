package gavel.run.java.junit;

import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.run.Ending;
import gavel.run.MethodRun;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import java.util.List;
import java.util.Optional;

/** Turns a guest JVM's report of a test's end into a result. */
record EventReader(CompiledCode own, CompiledCode tests) {

  static MethodRun cutShort(Ending ending, Usage usage) {
    return new MethodRun("", "", "", ending, Optional.empty(), usage, Optional.empty(), "");
  }

  static MethodRun notRun() {
    MethodRun.Objection vanished =
        new MethodRun.Objection(
            MethodRun.Kind.NOT_RUN,
            "this test was never run: JUnit did not generate it for this program",
            List.of(),
            Optional.empty());
    return new MethodRun(
        "",
        "",
        "",
        MethodRun.RAN_TO_ITS_END,
        Optional.of(vanished),
        Usage.NONE,
        Optional.empty(),
        "");
  }

  /** The result has no key yet; {@link ClassRunState} sets it. */
  MethodRun read(TestEvent event, Usage usage) {
    Ending ending =
        switch (event.kind()) {
          case THREW, EXITING ->
              event
                  .thrown()
                  .map(this::crash)
                  .orElse(Ending.Crashed.of("exception", "threw an exception"));
          case FLOODED -> new Ending.Exceeded(LimitKind.OUTPUT);
          case PLANNED, STARTED, PASSED, FAILED, TIMED_OUT, SKIPPED, DONE ->
              MethodRun.RAN_TO_ITS_END;
        };
    Optional<MethodRun.Objection> objection =
        switch (event.kind()) {
          case FAILED ->
              objection(
                  MethodRun.Kind.ASSERTION,
                  event.message().isBlank() ? "an assertion failed" : event.message(),
                  event);
          case TIMED_OUT -> objection(MethodRun.Kind.TIMEOUT, event.message(), event);
          case SKIPPED ->
              objection(MethodRun.Kind.NOT_RUN, "this test was skipped: " + event.message(), event);
          case PLANNED, STARTED, PASSED, THREW, EXITING, FLOODED, DONE -> Optional.empty();
        };
    return new MethodRun(
        "",
        event.method(),
        event.display(),
        ending,
        objection,
        usage,
        event.thrown().flatMap(tests::lineOf),
        event.printed());
  }

  private Optional<MethodRun.Objection> objection(
      MethodRun.Kind kind, String message, TestEvent event) {
    Optional<Ending.Crashed> cause =
        event
            .thrown()
            .filter(thrown -> own.lineOf(thrown).isPresent())
            .map(this::crash)
            .filter(Ending.Crashed.class::isInstance)
            .map(Ending.Crashed.class::cast);
    return Optional.of(
        new MethodRun.Objection(
            kind, message, event.values().size() == 2 ? event.values() : List.of(), cause));
  }

  private Ending crash(CrashReport thrown) {
    return thrown.summary().endsWith(TestEvent.EXIT)
        ? new Ending.Crashed(
            "System.exit",
            "called System.exit",
            "",
            own.lineOf(thrown),
            Optional.of("that ends the tests too; return, or throw an exception"))
        : own.ending(thrown);
  }
}
