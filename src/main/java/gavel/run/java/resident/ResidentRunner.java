package gavel.run.java.resident;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.guest.ResidentMain;
import gavel.guest.Wire;
import gavel.run.Backoff;
import gavel.run.Ending;
import gavel.run.GuestServer;
import gavel.run.IdleServers;
import gavel.run.JvmMemory;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.RunnerKind;
import gavel.run.Shortcut;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.sandbox.HeadAndTailBuffer;
import gavel.run.sandbox.Usage;
import java.io.DataInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Runs a Java program's quick runs in resident JVMs, which stay running and serve only that
 * program. Such a JVM has a fraction of the time, heap and stack of a fresh one. A run that does
 * not end normally there is declined.
 */
public final class ResidentRunner implements Shortcut {
  /** The time that a fresh JVM may need to start and warm up, which a resident one saves. */
  private static final Duration START_UP_COST = Duration.ofMillis(300);

  private static final Duration SHORTEST_SHARE = Duration.ofMillis(25);
  private static final ByteSize SMALLEST_MEMORY = ByteSize.megabytes(32);
  private static final ByteSize LARGEST_HEAP = ByteSize.megabytes(256);
  private static final int LARGEST_TRANSFER = 1 << 20;

  /**
   * A 64th of a fresh JVM's stack, since frames that are already compiled can be many times
   * smaller.
   */
  private static final String STACK = "-Xss1m";

  /** These options make identity hashes sequential, so that the guest can count them. */
  private static final List<String> COUNTED_HASHES =
      List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3");

  /**
   * In a resident JVM, a read or a write only copies memory. This is a quarter of what the system
   * call may cost.
   */
  private static final Duration COST_OF_A_SYSTEM_CALL = Duration.ofNanos(5000);

  /**
   * A real static initialiser can be a hundred times slower than the method that it is turned into.
   */
  private static final int WEIGHT_OF_INITIALISING = 25;

  /** The optimising compiler costs more than it saves until a program has run about this long. */
  private static final Duration WORTH_OPTIMISING = Duration.ofSeconds(1);

  /** {@code spared} estimates the further time that the run would have needed in a fresh JVM. */
  private record Printed(Data output, Data errors, Duration spared) {
    static Optional<Printed> readFrom(DataInputStream in) throws IOException {
      return in.readBoolean()
          ? Optional.of(
              new Printed(
                  Data.of(Wire.readBytes(in)),
                  Data.of(Wire.readBytes(in)),
                  COST_OF_A_SYSTEM_CALL
                      .multipliedBy(in.readLong())
                      .plusNanos(WEIGHT_OF_INITIALISING * in.readLong())))
          : Optional.empty();
    }
  }

  private record Resident(GuestServer server, boolean optimising) {}

  private final GuestJvm jvm;
  private final Supplier<Optional<ResidentCode>> code;
  private final Limits limits;
  private final Duration timeShare;
  private final IdleServers<Resident> idle =
      new IdleServers<>(resident -> resident.server().close());
  private final AtomicLong nanosRun = new AtomicLong();
  private final Backoff backoff = new Backoff();

  /**
   * {@code code} is empty for a program that does not qualify. Nothing starts before the first
   * attempt.
   */
  public ResidentRunner(GuestJvm jvm, Supplier<Optional<ResidentCode>> code, Limits limits) {
    this.jvm = jvm;
    this.code = code;
    this.limits = limits;
    timeShare = Duration.ofNanos(limits.time().minus(START_UP_COST).toNanos() / 4);
  }

  @Override
  public Optional<Run> attempt(Request request) {
    boolean roomy =
        timeShare.compareTo(SHORTEST_SHARE) >= 0
            && !SMALLEST_MEMORY.exceeds(limits.memory())
            && !Limits.DEFAULT_STACK.exceeds(limits.stack());
    if (!roomy
        || request.folder().isPresent()
        || !request.collected().isEmpty()
        || code.get().isEmpty()
        || backoff.skips()) {
      return Optional.empty();
    }
    byte[] input = request.input().head(LARGEST_TRANSFER + 1);
    if (input.length > LARGEST_TRANSFER) {
      return Optional.empty();
    }
    Optional<Run> run =
        idle.take()
            .or(this::start)
            .flatMap(
                resident ->
                    idle.use(
                        resident,
                        () -> runIn(resident.server(), request, input),
                        reply -> reply.isPresent() && resident.optimising() == isWorthOptimising()))
            .flatMap(reply -> reply.value().flatMap(printed -> accept(printed, reply.usage())));
    run.ifPresentOrElse(any -> backoff.succeeded(), backoff::failed);
    return run;
  }

  /** Empty if the JVM died, or took more than its share of the time. */
  private Optional<GuestServer.Reply<Optional<Printed>>> runIn(
      GuestServer server, Request request, byte[] input) {
    Optional<GuestServer.Reply<Optional<Printed>>> reply =
        server.ask(
            timeShare,
            limits.time(),
            out -> {
              Wire.writeTexts(out, request.arguments());
              Wire.writeBytes(out, input);
            },
            Printed::readFrom);
    nanosRun.addAndGet(reply.map(made -> made.usage().time()).orElse(WORTH_OPTIMISING).toNanos());
    return reply.filter(made -> made.usage().time().compareTo(timeShare) <= 0);
  }

  private boolean isWorthOptimising() {
    return nanosRun.get() >= WORTH_OPTIMISING.toNanos();
  }

  private Optional<Run> accept(Printed printed, Usage usage) {
    if (usage.time().plus(printed.spared()).compareTo(timeShare) > 0) {
      return Optional.empty();
    }
    HeadAndTailBuffer errors = new HeadAndTailBuffer();
    try {
      printed.errors().writeTo(errors);
      Spool output = jvm.context().newOutput().filledWith(printed.output());
      return Optional.of(
          new Run(
              new Ending.Exited(0), usage, output, errors.text(), RunnerKind.RESIDENT, Map.of()));
    } catch (IOException e) {
      throw new JudgeException("cannot store a program's output", e);
    }
  }

  private Optional<Resident> start() {
    boolean optimising = isWorthOptimising();
    ByteSize heap = new ByteSize(Math.min(LARGEST_HEAP.bytes(), limits.memory().bytes() / 2));
    List<String> options = new ArrayList<>(JvmMemory.heapOptions(heap));
    options.add(STACK);
    options.addAll(COUNTED_HASHES);
    if (!optimising) {
      options.add("-XX:TieredStopAtLevel=1");
    }
    GuestServer server =
        jvm.serve(
            List.of(ResidentMain.class.getName()),
            options,
            List.of(),
            JvmMemory.ofProcess(heap, Limits.DEFAULT_STACK),
            UnaryOperator.identity());
    ResidentCode program = code.get().orElseThrow();
    boolean ready =
        server.greet(
            out -> {
              out.writeInt((int) Math.min(LARGEST_TRANSFER, limits.output().bytes() / 2));
              Wire.writeText(out, program.mainClass());
              Wire.writeFiles(out, program.classes());
              out.writeBoolean(program.reusable());
            });
    if (!ready) {
      server.close();
    }
    return ready ? Optional.of(new Resident(server, optimising)) : Optional.empty();
  }

  @Override
  public void close() {
    idle.close();
  }
}
