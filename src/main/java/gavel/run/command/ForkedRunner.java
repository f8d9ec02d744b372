package gavel.run.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.run.Backoff;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.IdleServers;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Shortcut;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.HeadAndTailBuffer;
import gavel.run.sandbox.posix.Signals;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a program's quick runs as children of servers that no other program uses. It declines a run
 * that comes near a limit, or leaves a file or a process behind.
 */
final class ForkedRunner implements Shortcut {
  private static final ByteSize SMALLEST_MEMORY = ByteSize.megabytes(32);

  /** A longer run gains little from a server, and the next one may have to be repeated. */
  private static final Duration LONGEST_WORTHWHILE = Duration.ofMillis(200);

  /** Such an exit may be an uncaught exception, or a program that could not be started. */
  private static final int DOUBTFUL_EXIT = 1;

  private static final int TRIES_TO_PASS = 8;

  private final CommandProgram program;
  private final Limits limits;
  private final ForkPlans.Plan plan;
  private final Duration timeShare;
  private final IdleServers<ForkServer> idle = new IdleServers<>(ForkServer::close);
  private final AtomicInteger runs = new AtomicInteger();
  private final Backoff backoff = new Backoff();

  ForkedRunner(CommandProgram program, Limits limits, ForkPlans.Plan plan) {
    this.program = program;
    this.limits = limits;
    this.plan = plan;
    timeShare = limits.time().dividedBy(2);
  }

  @Override
  public Optional<Run> attempt(Request request) {
    byte[] arguments = argumentsOf(request);
    boolean isPlain =
        request.folder().isEmpty()
            && request.readable().isEmpty()
            && request.given().isEmpty()
            && request.collected().isEmpty()
            && arguments.length <= ForkServer.LONGEST_ARGUMENTS;
    if (!isPlain
        || SMALLEST_MEMORY.exceeds(limits.memory())
        || runs.incrementAndGet() < plan.worthwhileFrom()
        || backoff.skips()) {
      return Optional.empty();
    }
    Optional<Run> run = serve(request);
    if (run.filter(
            made ->
                made.ending() instanceof Ending.Exited
                    && made.usage().time().compareTo(LONGEST_WORTHWHILE) < 0)
        .isPresent()) {
      backoff.succeeded();
    } else {
      backoff.failed();
    }
    return run;
  }

  @Override
  public boolean canPass(Request request) {
    return Stream.generate(() -> serve(request))
        .limit(TRIES_TO_PASS)
        .flatMap(Optional::stream)
        .anyMatch(
            run -> {
              try (run) {
                return run.succeeded();
              }
            });
  }

  private Optional<Run> serve(Request request) {
    return idle.take()
        .or(this::start)
        .flatMap(server -> runIn(server, request.input(), argumentsOf(request)));
  }

  private static byte[] argumentsOf(Request request) {
    return request.arguments().stream()
        .map(word -> word + '\0')
        .collect(Collectors.joining())
        .getBytes(UTF_8);
  }

  private Optional<ForkServer> start() {
    try {
      return Optional.of(
          new ForkServer(
              program.context(),
              folder -> program.command(limits, Request.of(Data.EMPTY), folder),
              plan.wrapping().get()));
    } catch (IOException | JudgeException leftToAFreshRun) {
      return Optional.empty();
    }
  }

  private Optional<Run> runIn(ForkServer server, Data input, byte[] arguments) {
    Spool output = program.context().newOutput();
    HeadAndTailBuffer errors = new HeadAndTailBuffer();
    Optional<Run> run = Optional.empty();
    try {
      Optional<ForkServer.Reaped> child =
          idle.use(
              server,
              () -> server.run(input, arguments, timeShare, output, errors),
              Optional::isPresent);
      run =
          child
              .filter(ended -> isOrdinary(ended, server))
              .map(ended -> accept(ended, output, errors.text()));
      return run.or(() -> child.flatMap(ended -> crash(ended, errors.text())));
    } finally {
      if (run.isEmpty()) {
        output.discard();
      }
    }
  }

  /** Whether the child exited by itself, having used at most half of its time and its memory. */
  private boolean isOrdinary(ForkServer.Reaped child, ForkServer server) {
    return child.exited()
        && child.code() != DOUBTFUL_EXIT
        && child.usage().time().plus(server.startUp()).compareTo(timeShare) <= 0
        && 2 * child.usage().peakMemory().orElseThrow().bytes() <= limits.memory().bytes();
  }

  /** Empty unless the child was ended by a fault of its own, or exited as after an exception. */
  private Optional<Run> crash(ForkServer.Reaped child, String errors) {
    Exit exit = Signals.exit((int) child.status(), signal -> false);
    if (!(exit instanceof Exit.Signal) && !(child.exited() && child.code() == DOUBTFUL_EXIT)) {
      return Optional.empty();
    }
    Ending ending =
        child.exited()
            ? Ending.Crashed.of("exit", "exited with code " + DOUBTFUL_EXIT)
            : Endings.of(exit);
    String shown = program.errors(new Execution(exit, child.usage(), errors, false));
    return Optional.of(
        new Run(
            ending, child.usage(), program.context().newOutput(), shown, plan.kind(), Map.of()));
  }

  private Run accept(ForkServer.Reaped child, Spool output, String errors) {
    String shown =
        program.errors(new Execution(new Exit.Code(child.code()), child.usage(), errors, false));
    return new Run(
        new Ending.Exited(child.code()), child.usage(), output, shown, plan.kind(), Map.of());
  }

  @Override
  public void close() {
    idle.close();
  }
}
