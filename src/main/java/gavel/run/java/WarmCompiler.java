package gavel.run.java;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.guest.Compilation;
import gavel.guest.CompileRequest;
import gavel.guest.CompilerMain;
import gavel.run.CompileLimits;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.java.jvm.GuestServer;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** Contained Java compilers that stay warm between sources. One that a source kills is replaced. */
final class WarmCompiler {
  private static final List<String> OPTIONS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-Xss64m",
          "-Xms48m",
          "-Xmn24m",
          "-Xmx" + CompileLimits.LIMITS.memory().bytes());

  private final GuestJvm jvm;
  private final Deque<GuestServer> idle = new ConcurrentLinkedDeque<>();

  /** Waiting for a warm compiler is ten times quicker than starting a cold one. */
  private final Semaphore turns =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 3), true);

  WarmCompiler(GuestJvm jvm) {
    this.jvm = jvm;
  }

  Compilation compile(CompileRequest request) {
    Limits limits = CompileLimits.LIMITS;
    turns.acquireUninterruptibly();
    try {
      GuestServer server = Optional.ofNullable(idle.poll()).orElseGet(this::start);
      Optional<GuestServer.Reply<Compilation>> reply =
          server.ask(limits.time(), limits.wallTime(), request::writeTo, Compilation::readFrom);
      if (reply.isEmpty()) {
        try (server) {
          return Compilation.failed(
              List.of(new Compilation.Message("", 0, 0, blame(server.awaitEnd()))));
        }
      }
      idle.push(server);
      return reply.get().value();
    } finally {
      turns.release();
    }
  }

  private GuestServer start() {
    GuestServer server =
        new GuestServer(
            jvm,
            CompilerMain.class.getName(),
            OPTIONS,
            List.of(),
            CompileLimits.LIMITS.memory(),
            Limits.DEFAULT_STACK,
            command -> command.reading(List.of(jvm.libraries().folder())));
    if (!server.greet(out -> {})) {
      try (server) {
        throw new JudgeException(
            "the Java compiler did not start: " + server.awaitEnd().errors().strip());
      }
    }
    return server;
  }

  /** How the source stopped the compiler, unless the machine did. */
  private static String blame(Execution execution) {
    if (execution.exit() instanceof Exit.Stopped stopped) {
      return CompileLimits.passed(stopped.limit(), CompileLimits.LIMITS);
    }
    if (execution.errors().contains(StackOverflowError.class.getName())) {
      return "the compiler ran out of stack: the source is nested too deeply";
    }
    throw new JudgeException(
        "the Java compiler crashed: "
            + execution.errors().lines().findFirst().orElse(execution.exit().toString()));
  }
}
