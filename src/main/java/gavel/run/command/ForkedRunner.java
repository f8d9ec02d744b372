package gavel.run.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.run.Backoff;
import gavel.run.Ending;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Shortcut;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.HeadAndTailBuffer;
import gavel.run.sandbox.Usage;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Runs a program's quick, ordinary runs as children of servers that are its alone. It declines
 * whatever comes near a limit, crashes, or leaves anything behind.
 */
final class ForkedRunner implements Shortcut {
  private static final ByteSize SMALLEST_MEMORY = ByteSize.megabytes(32);

  /** A longer run gains nothing here, and the next may have to be made twice. */
  private static final Duration LONGEST_WORTHWHILE = Duration.ofMillis(200);

  /** Such an exit may be an uncaught exception, or a program that could not be started. */
  private static final int DOUBTFUL_EXIT = 1;

  private final CommandProgram program;
  private final Limits limits;
  private final ForkPlan plan;
  private final Duration timeShare;
  private final Deque<ForkServer> idle = new ConcurrentLinkedDeque<>();
  private final AtomicInteger runs = new AtomicInteger();
  private final Backoff backoff = new Backoff();

  ForkedRunner(CommandProgram program, Limits limits, ForkPlan plan) {
    this.program = program;
    this.limits = limits;
    this.plan = plan;
    timeShare = limits.time().dividedBy(2);
  }

  @Override
  public Optional<Run> attempt(Request request) {
    byte[] arguments =
        request.arguments().stream()
            .map(word -> word + '\0')
            .collect(Collectors.joining())
            .getBytes(UTF_8);
    boolean isPlain =
        request.folder().isEmpty()
            && request.readable().isEmpty()
            && request.given().isEmpty()
            && request.collected().isEmpty()
            && arguments.length <= ForkServer.LONGEST_ARGUMENTS;
    if (!isPlain
        || SMALLEST_MEMORY.exceeds(limits.memory())
        || runs.incrementAndGet() < plan.worthwhileFrom()
        || plan.wrapping().get().isEmpty()
        || backoff.skips()) {
      return Optional.empty();
    }
    Optional<Run> run =
        Optional.ofNullable(idle.poll())
            .or(this::start)
            .flatMap(server -> runIn(server, request.input(), arguments));
    if (run.filter(made -> made.usage().time().compareTo(LONGEST_WORTHWHILE) < 0).isPresent()) {
      backoff.succeeded();
    } else {
      backoff.failed();
    }
    return run;
  }

  private Optional<ForkServer> start() {
    Optional<ForkServer> server = Optional.empty();
    try {
      server =
          Optional.of(
              new ForkServer(
                  program.context(),
                  folder -> program.command(limits, Request.of(Data.EMPTY), folder),
                  plan.wrapping().get().orElseThrow()));
      server.get().awaitReady();
      return server;
    } catch (IOException | JudgeException leftToAFreshRun) {
      server.ifPresent(ForkServer::close);
      return Optional.empty();
    }
  }

  private Optional<Run> runIn(ForkServer server, Data input, byte[] arguments) {
    Spool output = program.context().newOutput();
    HeadAndTailBuffer errors = new HeadAndTailBuffer();
    try (output) {
      ForkServer.Reaped child = server.run(input, arguments, timeShare, output, errors);
      if (!server.isClean()) {
        throw new IOException("the program left a file");
      }
      idle.push(server);
      Usage usage = child.usage();
      int code = (int) (child.status() >> 8);
      if ((child.status() & 0xFF) == 0
          && code != DOUBTFUL_EXIT
          && usage.time().plus(server.startUp()).compareTo(timeShare) <= 0
          && 2 * usage.peakMemory().orElseThrow().bytes() <= limits.memory().bytes()) {
        Execution execution = new Execution(new Exit.Code(code), usage, errors.text(), false);
        return Optional.of(
            new Run(
                new Ending.Exited(code),
                usage,
                output,
                program.errors(execution),
                plan.kind(),
                Map.of()));
      }
    } catch (IOException spoilt) {
      server.close();
    }
    output.discard();
    return Optional.empty();
  }

  @Override
  public void close() {
    for (ForkServer server = idle.poll(); server != null; server = idle.poll()) {
      server.close();
    }
  }
}
