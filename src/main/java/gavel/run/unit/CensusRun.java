package gavel.run.unit;

import gavel.base.Limits;
import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import gavel.run.Census;
import gavel.run.DeclaredTest;
import gavel.run.GuestServer;
import gavel.run.Suite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks a guest which tests some suites have. */
public final class CensusRun {
  private CensusRun() {}

  public static Census of(
      TestProcess process, List<Suite> suites, boolean isASolution, Limits limits) {
    List<DeclaredTest> tests = new ArrayList<>();
    int disabled = 0;
    Duration patience = GuestServer.START_UP.plus(limits.wallTime());
    TestSelection.Job job = isASolution ? TestSelection.Job.DECLARE : TestSelection.Job.REHEARSE;
    try (EventStream events = new EventStream(process, job, suites, List.of(), limits)) {
      while (tests.size() + disabled < EventStream.MOST_EVENTS) {
        Optional<TestEvent> next = events.next(patience, patience).map(GuestServer.Reply::value);
        if (next.isEmpty()) {
          return Census.failed(
              "it " + events.death(false).ending().describe(limits.withTime(patience)));
        }
        TestEvent event = next.get();
        if (event.kind() == TestEvent.Kind.DONE) {
          return new Census(tests, disabled, Optional.empty());
        }
        if (event.kind() == TestEvent.Kind.SKIPPED) {
          disabled++;
          continue;
        }
        if (event.kind() != TestEvent.Kind.DECLARED) {
          return Census.failed(
              event.thrown().map(thrown -> describe(thrown, process)).orElse(event.message()));
        }
        List<String> said = event.values();
        tests.add(
            new DeclaredTest(
                said.get(0),
                event.keys().get(0),
                event.display(),
                said.get(1),
                said.get(2),
                said.get(3),
                said.get(4)));
      }
    }
    return Census.failed("there are more than " + EventStream.MOST_EVENTS);
  }

  private static String describe(CrashReport thrown, TestProcess process) {
    return process.testLine(thrown).map(line -> line + ": ").orElse("") + thrown.summary();
  }
}
