package gavel.program;

import gavel.core.ByteSize;
import gavel.core.JudgeException;
import gavel.guest.ResidentMain;
import gavel.guest.Wire;
import gavel.sandbox.StartAndEnd;
import gavel.sandbox.Usage;
import gavel.store.Data;
import gavel.store.Spool;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Runs a Java program's quick, ordinary runs in JVMs that are its alone. Such a JVM has a fraction
 * of the time, heap and stack of a fresh one, and whatever does not end well there is run afresh.
 */
final class ResidentRunner implements Runner {
  /** What a fresh JVM may spend on starting and warming up, which a resident one has behind it. */
  private static final Duration START_UP_COST = Duration.ofMillis(300);

  private static final Duration SHORTEST_SHARE = Duration.ofMillis(25);
  private static final ByteSize SMALLEST_MEMORY = ByteSize.megabytes(32);
  private static final ByteSize LARGEST_HEAP = ByteSize.megabytes(256);
  private static final int LARGEST_TRANSFER = 1 << 20;

  /**
   * A sixteenth of a fresh JVM's, since frames that are already compiled are several times smaller.
   */
  private static final String STACK = "-Xss4m";

  private record Outputs(Data output, Data errors) {}

  private final GuestJvm jvm;
  private final ResidentCode code;
  private final Limits limits;
  private final Runner fresh;
  private final Deque<GuestServer> idle = new ConcurrentLinkedDeque<>();

  /** Set while the program is too slow or too large, so that its runs are not all made twice. */
  private volatile boolean outgrown;

  ResidentRunner(GuestJvm jvm, ResidentCode code, Limits limits, Runner fresh) {
    this.jvm = jvm;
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
              : borrow().flatMap(server -> runIn(server, request, input));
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

  private Optional<Run> runIn(GuestServer server, Request request, byte[] input) {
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
    if (reply.isEmpty() || !isQuick(reply.get().usage())) {
      outgrown = true;
      server.close();
      return Optional.empty();
    }
    idle.push(server);
    return reply.get().value().map(outputs -> accept(outputs, reply.get().usage()));
  }

  private boolean isQuick(Usage usage) {
    return usage.cpuTime().orElse(usage.wallTime()).compareTo(timeShare(limits)) <= 0;
  }

  private Run accept(Outputs outputs, Usage usage) {
    StartAndEnd errors = new StartAndEnd();
    try (Spool output = new Spool(jvm.site().scratch())) {
      output.write(outputs.output().head(LARGEST_TRANSFER));
      errors.write(outputs.errors().head(LARGEST_TRANSFER));
      return new Run(new Ending.Exited(0), usage, output, errors.text(), RunnerKind.RESIDENT);
    } catch (IOException e) {
      throw new JudgeException("cannot store a program's output", e);
    }
  }

  private Optional<GuestServer> borrow() {
    return Optional.ofNullable(idle.poll()).or(this::start);
  }

  private Optional<GuestServer> start() {
    ByteSize heap = new ByteSize(Math.min(LARGEST_HEAP.bytes(), limits.memory().bytes() / 2));
    List<String> options = new ArrayList<>(GuestJvm.heapFor(heap));
    options.add(STACK);
    GuestServer server = new GuestServer(jvm, ResidentMain.class, options, heap);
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
    return ready ? Optional.of(server) : Optional.empty();
  }

  @Override
  public void close() {
    for (GuestServer server = idle.poll(); server != null; server = idle.poll()) {
      server.close();
    }
  }
}
