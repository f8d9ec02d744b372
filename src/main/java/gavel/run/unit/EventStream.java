package gavel.run.unit;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import gavel.run.Ending;
import gavel.run.GuestServer;
import gavel.run.MethodRun;
import gavel.run.Suite;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Usage;
import java.io.DataInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The events of one guest process. Closing it ends the process. */
final class EventStream implements AutoCloseable {
  static final int MOST_EVENTS = 100_000;

  private static final SecureRandom MARKS = new SecureRandom();

  private final TestProcess process;
  private final Limits limits;
  private final GuestServer server;
  private final String mark = "!" + new BigInteger(128, MARKS).toString(16);
  private Duration cpuTime;
  private long asked;

  /**
   * Returns when the guest is ready. None of the program's code has run by then.
   *
   * @throws JudgeException if it does not start
   */
  EventStream(
      TestProcess process,
      TestSelection.Job job,
      List<Suite> suites,
      List<String> keys,
      Limits limits) {
    this.process = process;
    this.limits = limits;
    Suite first = suites.get(0);
    TestSelection order =
        new TestSelection(
            job,
            suites.stream().map(Suite::name).toList(),
            keys,
            first.tags(),
            limits.output().bytes(),
            mark);
    server = process.start(first, limits);
    try {
      cpuTime =
          server
              .ask(
                  GuestServer.START_UP,
                  GuestServer.START_UP,
                  order::writeTo,
                  DataInputStream::readByte)
              .orElseThrow(
                  () ->
                      new JudgeException(
                          first.runner().title()
                              + " did not start: "
                              + server.awaitEnd().errors().strip()))
              .usage()
              .time();
    } catch (RuntimeException e) {
      server.close();
      throw e;
    }
  }

  /** Empty if the guest died, or took longer than this. */
  Optional<GuestServer.Reply<TestEvent>> next(Duration cpuLimit, Duration wallLimit) {
    asked = System.nanoTime();
    Optional<GuestServer.Reply<TestEvent>> reply =
        server.ask(cpuLimit, wallLimit, out -> {}, this::read);
    reply.ifPresent(event -> cpuTime = cpuTime.plus(event.usage().time()));
    return reply;
  }

  /** Why there was no next event. Only a test is charged with CPU time. */
  MethodRun death(boolean isInATest) {
    Duration wallTime = Duration.ofNanos(System.nanoTime() - asked);
    Execution execution = server.awaitEnd();
    Ending ending = process.endingOf(server, execution, limits);
    Optional<Duration> spent =
        execution
            .usage()
            .cpuTime()
            .filter(all -> isInATest && all.compareTo(cpuTime) > 0)
            .map(all -> all.minus(cpuTime));
    return EventReader.cutShort(ending, new Usage(spent, wallTime, execution.usage().peakMemory()));
  }

  /** Skips whatever the program has written to the same pipe. */
  private TestEvent read(DataInputStream in) throws IOException {
    for (int matched = 0; matched < mark.length(); ) {
      int next = in.readUnsignedByte();
      matched = next == mark.charAt(matched) ? matched + 1 : next == mark.charAt(0) ? 1 : 0;
    }
    return TestEvent.readFrom(in);
  }

  @Override
  public void close() {
    server.close();
  }
}
