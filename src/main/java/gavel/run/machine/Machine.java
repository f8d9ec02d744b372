package gavel.run.machine;

import gavel.base.Cancellation;
import gavel.base.Lazy;
import gavel.base.Parallel;
import gavel.base.Resources;
import gavel.base.store.Cache;
import gavel.base.store.Scratch;
import gavel.run.Cores;
import gavel.run.RunContext;
import gavel.run.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

/**
 * Owns everything that gavel needs to build and run programs. Only the grader and the front ends
 * see it, and they pass its parts on. Closing it ends every process and removes the scratch folder.
 */
public final class Machine implements AutoCloseable {

  private final Settings settings;
  private final Scratch scratch;
  private final Cache cache;
  private final Lazy<Sandbox> sandbox;
  private final Toolchains toolchains;
  private final Cores cores;
  private final Thread onShutdown = new Thread(this::cleanUp);
  private volatile CompletableFuture<?> opening = CompletableFuture.completedFuture(true);

  /** Starts nothing and writes nothing until it is used. */
  public Machine(Settings settings) {
    this(settings, UnaryOperator.identity());
  }

  /** {@code wrapper} lets a test make the sandbox fail. */
  public Machine(Settings settings, UnaryOperator<Sandbox> wrapper) {
    this.settings = settings;
    sandbox = new Lazy<>(() -> wrapper.apply(openSandbox()));
    Map<String, String> environment = settings.environment();
    cache = Cache.locate(environment);
    String temporary = environment.getOrDefault("TMPDIR", "");
    scratch =
        new Scratch(
            Path.of(temporary.isEmpty() ? System.getProperty("java.io.tmpdir") : temporary),
            cache.root().resolve("scratch"));
    toolchains = new Toolchains(settings, runContext(), cache);
    cores = new Cores(Runtime.getRuntime().availableProcessors(), settings.jobs());

    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  public Settings settings() {
    return settings;
  }

  public Toolchains toolchains() {
    return toolchains;
  }

  public RunContext runContext() {
    return new RunContext(sandbox, scratch, Cancellation.NEVER);
  }

  public Scratch scratch() {
    return scratch;
  }

  public Cache cache() {
    return cache;
  }

  public Cores cores() {
    return cores;
  }

  public Sandbox sandbox() {
    return sandbox.get();
  }

  /** Opens the sandbox in the background, while the caller loads a problem. */
  public void openSandboxEarly() {
    opening = Parallel.start(this::sandbox);
  }

  /**
   * Finds the tools for a submission in the background. Whoever needs them is told of a failure.
   */
  public void findToolsEarly(Path submission) {
    Thread finder = Parallel.daemon(() -> toolchains.warmUpFor(submission.toString()));
    finder.setUncaughtExceptionHandler((thread, failure) -> {});
    finder.start();
  }

  @Override
  public void close() {
    toolchains.finish();
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and cleaning up twice does no harm.
    }
  }

  private void cleanUp() {
    // If it failed to open, whoever needed the sandbox has been told.
    opening.handle((opened, failure) -> true).join();
    sandbox.ifMade().ifPresent(Sandbox::close);
    scratch.close();
    cache.keeper().settle();
  }

  private Sandbox openSandbox() {
    Sandbox opened = Sandboxes.open(settings.sandbox(), settings.environment(), scratch);
    if (opened.name().equals(Sandbox.USER)) {
      cache.makePrivateIfNew();
    }
    opened.hide(Resources.location());
    opened.hide(cache.root());
    Optional.of(Path.of(System.getProperty("user.home")))
        .filter(Files::exists)
        .ifPresent(opened::hide);
    opened.hide(scratch.root());
    return opened;
  }
}
