package gavel.program;

import gavel.core.ByteSize;
import gavel.core.JudgeException;
import gavel.guest.Wire;
import gavel.sandbox.StartAndEnd;
import gavel.sandbox.Usage;
import gavel.store.Data;
import gavel.store.Scratch;
import gavel.store.Spool;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs a Java program's quick, ordinary runs in JVMs that are its alone. Such a JVM has a fraction
 * of the time, heap and stack of a fresh one, and whatever does not end well there is run afresh.
 */
final class ResidentRunner implements Runner {
  /** What a fresh JVM may spend on starting and warming up, which a resident one has behind it. */
  private static final Duration START_UP_COST = Duration.ofMillis(300);

  private static final Duration SHORTEST_SHARE = Duration.ofMillis(25);
  private static final ByteSize SMALLEST_MEMORY = ByteSize.megabytes(32);

  private static final int LARGEST_TRANSFER = 1 << 20;

  /** The optimising compiler costs more than it saves until a program has run about this long. */
  private static final Duration WORTH_OPTIMISING = Duration.ofSeconds(1);

  private record Outputs(Data output, Data errors) {}

  private record Resident(GuestServer server, boolean optimising) {}

  private final ResidentJvms jvms;
  private final Scratch scratch;
  private final ResidentCode code;
  private final Limits limits;
  private final Runner fresh;
  private final Deque<Resident> idle = new ConcurrentLinkedDeque<>();
  private final AtomicLong nanosRun = new AtomicLong();

  /** Set while the program is too slow or too large, so that its runs are not all made twice. */
  private volatile boolean outgrown;

  ResidentRunner(
      ResidentJvms jvms, Scratch scratch, ResidentCode code, Limits limits, Runner fresh) {
    this.jvms = jvms;
    this.scratch = scratch;
    this.code = code;
    this.limits = limits;
    this.fresh = fresh;
  }

  static boolean suits(Limits limits) {
    return timeShare(limits).compareTo(SHORTEST_SHARE) >= 0
        && !SMALLEST_MEMORY.exceeds(limits.memory());
  }

  private static Duration timeShare(Limits limits) {
    return Duration.ofNanos(limits.time().minus(START_UP_COST).toNanos() / 4);
  }

  @Override
  public Run run(Request request) {
    if (!request.fresh() && !outgrown) {
      byte[] input = request.input().head(LARGEST_TRANSFER + 1);
      Optional<Run> run =
          input.length > LARGEST_TRANSFER
              ? Optional.empty()
              : borrow().flatMap(resident -> runIn(resident, request, input));
      if (run.isPresent()) {
        return run.get();
      }
    }
    Run run = fresh.run(request);
    if (outgrown && run.succeeded() && isQuick(run.usage())) {
      outgrown = false;
    }
    return run;
  }

  private Optional<Run> runIn(Resident resident, Request request, byte[] input) {
    GuestServer server = resident.server();
    Optional<GuestServer.Reply<Optional<Outputs>>> reply =
        server.ask(
            timeShare(limits),
            limits.time(),
            out -> {
              Wire.writeTexts(out, request.arguments());
              Wire.writeBytes(out, input);
            },
            in ->
                in.readBoolean()
                    ? Optional.of(
                        new Outputs(Data.of(Wire.readBytes(in)), Data.of(Wire.readBytes(in))))
                    : Optional.empty());
    nanosRun.addAndGet(reply.map(made -> made.usage().time()).orElse(WORTH_OPTIMISING).toNanos());
    if (reply.isEmpty() || !isQuick(reply.get().usage())) {
      outgrown = true;
      server.close();
      return Optional.empty();
    }
    if (resident.optimising() == isWorthOptimising()) {
      idle.push(resident);
    } else {
      server.close();
    }
    return reply.get().value().map(outputs -> accept(outputs, reply.get().usage()));
  }

  private boolean isQuick(Usage usage) {
    return usage.time().compareTo(timeShare(limits)) <= 0;
  }

  private boolean isWorthOptimising() {
    return nanosRun.get() >= WORTH_OPTIMISING.toNanos();
  }

  private Run accept(Outputs outputs, Usage usage) {
    StartAndEnd errors = new StartAndEnd();
    try (Spool output = new Spool(scratch)) {
      output.write(outputs.output().head(LARGEST_TRANSFER));
      errors.write(outputs.errors().head(LARGEST_TRANSFER));
      return new Run(new Ending.Exited(0), usage, output, errors.text(), RunnerKind.RESIDENT);
    } catch (IOException e) {
      throw new JudgeException("cannot store a program's output", e);
    }
  }

  private Optional<Resident> borrow() {
    return Optional.ofNullable(idle.poll()).or(this::start);
  }

  private Optional<Resident> start() {
    boolean optimising = isWorthOptimising();
    GuestServer server = jvms.take(limits, optimising);
    boolean ready =
        server.greet(
            out -> {
              out.writeInt((int) Math.min(LARGEST_TRANSFER, limits.output().bytes() / 2));
              Wire.writeText(out, code.classes().mainClass());
              Wire.writeFiles(out, code.classes().files());
              out.writeBoolean(code.reusable());
            });
    if (!ready) {
      outgrown = true;
      server.close();
    }
    return ready ? Optional.of(new Resident(server, optimising)) : Optional.empty();
  }

  @Override
  public void close() {
    for (Resident resident = idle.poll(); resident != null; resident = idle.poll()) {
      resident.server().close();
    }
  }
}
