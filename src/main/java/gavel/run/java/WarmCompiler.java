package gavel.run.java;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.guest.Compilation;
import gavel.guest.CompileRequest;
import gavel.guest.CompilerMain;
import gavel.run.CompileLimits;
import gavel.run.GuestServer;
import gavel.run.IdleServers;
import gavel.run.JvmMemory;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Sandboxed Java compilers that keep running between sources. One that dies is replaced. */
final class WarmCompiler {
  private static final List<String> OPTIONS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-Xss64m",
          "-Xms48m",
          "-Xmn24m",
          "-Xmx" + CompileLimits.LIMITS.memory().bytes());

  private final GuestJvm jvm;
  private final IdleServers<GuestServer> idle = new IdleServers<>(GuestServer::close);

  /** Waiting for a warm compiler is ten times quicker than starting a cold one. */
  private final Semaphore turns =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 3), true);

  WarmCompiler(GuestJvm jvm) {
    this.jvm = jvm;
  }

  Compilation compile(CompileRequest request) {
    turns.acquireUninterruptibly();
    try {
      return idle.take()
          .flatMap(used -> compileOn(used, request, this::failureOfUsed))
          .or(() -> compileOn(start(), request, fresh -> Optional.of(failure(endOf(fresh)))))
          .orElseThrow();
    } finally {
      turns.release();
    }
  }

  private Optional<Compilation> compileOn(
      GuestServer compiler,
      CompileRequest request,
      Function<GuestServer, Optional<Compilation>> ifItDies) {
    Limits limits = CompileLimits.LIMITS;
    return idle.use(
        compiler,
        () ->
            compiler
                .ask(limits.time(), limits.wallTime(), request::writeTo, Compilation::readFrom)
                .map(GuestServer.Reply::value)
                .or(() -> ifItDies.apply(compiler)),
        any -> compiler.answeredLastRequest());
  }

  /**
   * Blames the source only if the compiler ran out of time. Otherwise a used compiler may have been
   * killed while it was idle, or filled up by earlier sources, so a new one has to decide.
   */
  private Optional<Compilation> failureOfUsed(GuestServer compiler) {
    try {
      return Optional.of(endOf(compiler))
          .filter(end -> end.exit().equals(new Exit.Stopped(LimitKind.CPU_TIME)))
          .map(WarmCompiler::failure);
    } catch (JudgeException killed) {
      return Optional.empty();
    }
  }

  private static Execution endOf(GuestServer compiler) {
    Execution execution = compiler.awaitEnd();
    return GuestJvm.ranOutOfHeap(compiler.folder())
        ? execution.with(new Exit.Stopped(LimitKind.MEMORY), execution.errors())
        : execution;
  }

  private static Compilation failure(Execution end) {
    return Compilation.failed(List.of(new Compilation.Message("", 0, 0, blame(end))));
  }

  private GuestServer start() {
    GuestServer server =
        jvm.serve(
            List.of(CompilerMain.class.getName()),
            OPTIONS,
            List.of(),
            JvmMemory.ofProcess(CompileLimits.LIMITS.memory(), Limits.DEFAULT_STACK),
            command -> command.reading(List.of(jvm.libraries().folder())));
    if (!server.greet(out -> {})) {
      try (server) {
        throw new JudgeException(
            "the Java compiler did not start: " + server.awaitEnd().errors().strip());
      }
    }
    return server;
  }

  /** Says how the source stopped the compiler. Throws if the machine was at fault instead. */
  private static String blame(Execution execution) {
    if (execution.exit() instanceof Exit.Stopped stopped) {
      return CompileLimits.exceeded(stopped.limit(), CompileLimits.LIMITS);
    }
    if (execution.errors().contains(StackOverflowError.class.getName())) {
      return "the compiler ran out of stack: the source is nested too deeply";
    }
    throw new JudgeException(
        "the Java compiler crashed: "
            + execution
                .errors()
                .lines()
                .filter(line -> !line.startsWith("WARNING"))
                .findFirst()
                .orElse(execution.exit().toString()));
  }
}
