package gavel.run.java.junit;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import gavel.run.ClassRequest;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.JvmMemory;
import gavel.run.JvmStack;
import gavel.run.MethodRun;
import gavel.run.WorkingFiles;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.java.jvm.GuestServer;
import gavel.run.java.jvm.HeapLog;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import java.io.DataInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the tests of one class, in as many JVMs as it takes. */
public final class ClassRun {
  /** Extra heap for JUnit's own classes and test plan. */
  private static final ByteSize JUNIT_MEMORY = ByteSize.megabytes(16);

  /** Extra time for whatever runs outside a test, which includes loading JUnit. */
  private static final Duration SET_UP = Duration.ofSeconds(3);

  private static final int MOST_EVENTS = 100_000;
  private static final int TIME_LIMITS_PER_CLASS = 10;
  private static final SecureRandom MARKS = new SecureRandom();

  private final GuestJvm jvm;
  private final List<Path> classPath;
  private final ClassRequest request;
  private final Limits limits;
  private final EventReader reader;
  private final ClassRunState state;
  private Duration spentInTests = Duration.ZERO;

  /**
   * {@code own} is the student's code. It and {@code tests} are used to find the lines of a
   * failure.
   */
  public ClassRun(
      GuestJvm jvm,
      List<Path> classPath,
      CompiledCode own,
      CompiledCode tests,
      ClassRequest request,
      Limits limits) {
    this.jvm = jvm;
    this.classPath = classPath;
    this.request = request;
    this.limits = limits;
    reader = new EventReader(own, tests);
    state = new ClassRunState(request);
  }

  public List<MethodRun> results() {
    while (!state.isComplete()) {
      try (GuestServer server = start()) {
        follow(server);
      }
    }
    return state.results();
  }

  private GuestServer start() {
    ByteSize memory = limits.memory().plus(JUNIT_MEMORY);
    List<String> options = new ArrayList<>(JvmMemory.heapOptions(memory));
    options.addAll(List.of("-ea", HeapLog.OPTION));
    options.addAll(JvmStack.PLAIN.options(limits.stack()));
    return new GuestServer(
        jvm,
        "gavel.guest.junit.JUnitMain",
        options,
        classPath,
        memory,
        limits.stack(),
        command ->
            command.withMore(Duration.ZERO, WorkingFiles.give(request.given(), command.folder())));
  }

  /** Runs tests in one JVM until they are done, or the JVM has to be replaced. */
  private void follow(GuestServer server) {
    TestSelection order =
        new TestSelection(
            request.className(),
            state.beginAttempt(),
            limits.output().bytes(),
            "!" + new BigInteger(128, MARKS).toString(16));
    Duration cpuTime =
        server
            .ask(
                GuestServer.START_UP,
                GuestServer.START_UP,
                order::writeTo,
                DataInputStream::readByte)
            .orElseThrow(
                () ->
                    new JudgeException(
                        "the JVM for JUnit did not start: " + server.awaitEnd().errors().strip()))
            .usage()
            .time();
    for (int events = 0; events < MOST_EVENTS; events++) {
      Duration more = state.isInATest() ? Duration.ZERO : SET_UP;
      long asked = System.nanoTime();
      Optional<GuestServer.Reply<TestEvent>> reply =
          server.ask(
              limits.time().plus(request.overtime()).plus(more),
              limits.wallTime().plus(more),
              out -> {},
              in -> next(in, order));
      if (reply.isEmpty()) {
        state.ended(death(server, cpuTime, Duration.ofNanos(System.nanoTime() - asked)));
        return;
      }
      cpuTime = cpuTime.plus(reply.get().usage().time());
      if (!take(reply.get().value(), reply.get().usage())) {
        return;
      }
    }
    state.ended(
        EventReader.cutShort(
            Ending.Crashed.of("too many tests", "made JUnit run tests without end"), Usage.NONE));
  }

  /** Returns whether the JVM may go on. */
  private boolean take(TestEvent event, Usage measured) {
    // Time outside a test includes JUnit's own and had a looser limit, so it is not reported as CPU
    // time.
    Usage usage =
        state.isInATest()
            ? measured
            : new Usage(Optional.empty(), measured.wallTime(), measured.peakMemory());
    spentInTests = spentInTests.plus(measured.time());
    if (request.untilFailure()
        && spentInTests.compareTo(limits.time().multipliedBy(TIME_LIMITS_PER_CLASS).plus(SET_UP))
            > 0) {
      state.ended(
          EventReader.cutShort(
              Ending.Crashed.of(
                  "slow tests",
                  "took more than "
                      + TIME_LIMITS_PER_CLASS
                      + " times the time limit for the tests of one class"),
              usage));
      return false;
    }
    switch (event.kind()) {
      case PLANNED -> state.planned(event.keys());
      case STARTED -> state.started(event);
      case PASSED, FAILED, THREW, TIMED_OUT, SKIPPED ->
          state.finished(event, reader.read(event, usage));
      case EXITING, FLOODED -> {
        state.ended(reader.read(event, usage));
        return false;
      }
      case DONE -> {
        state.done();
        return false;
      }
    }
    return !state.isOver() && !(event.leftThreads() && state.hasProgressed());
  }

  private MethodRun death(GuestServer server, Duration earlier, Duration wallTime) {
    Execution execution = server.awaitEnd();
    jvm.context().throwIfDiskIsFull(execution.errors(), Limits.SCRATCH);
    Ending ending = Endings.of(execution.exit());
    if (ending.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
        && HeapLog.heldMoreThan(limits.memory(), server.folder())) {
      ending = new Ending.Exceeded(LimitKind.MEMORY);
    } else if (ending instanceof Ending.Exited exited) {
      jvm.throwIfMachineLackedMemory(server.folder());
      ending = Ending.Crashed.of("exit", "ended the JVM with code " + exited.code());
    }
    Optional<Duration> cpuTime =
        execution
            .usage()
            .cpuTime()
            .filter(all -> state.isInATest() && all.compareTo(earlier) > 0)
            .map(all -> all.minus(earlier));
    return EventReader.cutShort(
        ending, new Usage(cpuTime, wallTime, execution.usage().peakMemory()));
  }

  /** Reads the next event, skipping whatever the program has written to the same pipe. */
  private static TestEvent next(DataInputStream in, TestSelection order) throws IOException {
    String mark = order.mark();
    for (int matched = 0; matched < mark.length(); ) {
      int next = in.readUnsignedByte();
      matched = next == mark.charAt(matched) ? matched + 1 : next == mark.charAt(0) ? 1 : 0;
    }
    return TestEvent.readFrom(in);
  }
}
