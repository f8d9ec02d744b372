package gavel.run.sandbox.user;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Os;
import gavel.base.store.Scratch;
import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.SandboxTrial;
import gavel.run.sandbox.UnavailableException;
import gavel.run.sandbox.posix.AccountLauncher;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Containment by file modes. It is trusted only while the modes hide every secret and leave every
 * toolchain readable.
 */
public final class UserSandbox implements Sandbox {
  private final Sandbox contained;
  private final ScratchRights rights;
  private final Optional<Supplier<Sandbox>> fallback;
  private final List<Consumer<Optional<String>>> listeners = new ArrayList<>();
  private final Set<Path> reachable = ConcurrentHashMap.newKeySet();
  private Optional<String> obstacle = Optional.empty();
  private volatile Sandbox current;

  private UserSandbox(
      Sandbox contained, ScratchRights rights, Optional<Supplier<Sandbox>> fallback) {
    this.contained = contained;
    this.rights = rights;
    this.fallback = fallback;
    current = contained;
  }

  public static boolean isRoot() {
    return Os.CURRENT == Os.LINUX && System.getProperty("user.name").equals("root");
  }

  /**
   * If a file's mode rules this sandbox out, {@code fallback} takes over. Without one, that is an
   * error.
   */
  public static Sandbox open(
      AccountLauncher platform, Scratch scratch, Optional<Supplier<Sandbox>> fallback)
      throws UnavailableException {
    try {
      ScratchRights rights = new ScratchRights(scratch);
      Optional<Path> barrier = FileModes.barrier(scratch.root());
      if (barrier.isPresent()) {
        throw new UnavailableException(
            barrier.get()
                + " keeps other users from the scratch folder; set TMPDIR to a folder outside it");
      }
      return new UserSandbox(
          SandboxTrial.tried(USER, new UserLauncher(platform, rights), scratch), rights, fallback);
    } catch (IOException e) {
      throw new UnavailableException(
          "the modes of " + scratch.root() + " cannot be used: " + Causes.of(e));
    }
  }

  @Override
  public String name() {
    return current.name();
  }

  @Override
  public Capacity capacity() {
    return current.capacity();
  }

  @Override
  public Child start(Command command, Path input, OutputStream output) {
    return sandboxFor(command).start(command, input, output);
  }

  @Override
  public Child start(Command command) {
    return sandboxFor(command).start(command);
  }

  @Override
  public void hide(Path secret) {
    if (!secret.getFileSystem().equals(FileSystems.getDefault())) {
      return;
    }
    // A path that does not exist yet is as open as the folder that will hold it.
    Path there =
        Stream.iterate(secret.toAbsolutePath(), Objects::nonNull, Path::getParent)
            .filter(Files::exists)
            .findFirst()
            .orElse(secret);
    if (!rights.covers(there) && barrier(there).isEmpty()) {
      giveUp(
          Files.exists(secret)
              ? secret
                  + " is open to every user; close it with chmod o-rwx, or move it into a folder that is closed"
              : secret + " would be open to every user; make it first, with mkdir -m 700");
    }
  }

  private Sandbox sandboxFor(Command command) {
    Stream.concat(
            Stream.of(Path.of(command.arguments().get(0))),
            command.readable().stream().filter(Files::isDirectory))
        .filter(part -> !reachable.contains(part) && Files.exists(part) && !rights.covers(part))
        .forEach(this::requireReachable);
    return current;
  }

  private void requireReachable(Path part) {
    try {
      barrier(part)
          .ifPresent(
              closed ->
                  giveUp(
                      closed
                          + " keeps other users from "
                          + part
                          + "; open it with chmod o+x if it holds no secret, or use a toolchain outside it"));
      reachable.add(part);
    } catch (BadInputException refusal) {
      throw new JudgeException(Causes.of(refusal));
    }
  }

  private static Optional<Path> barrier(Path path) {
    try {
      return FileModes.barrier(path.toRealPath());
    } catch (IOException e) {
      throw new JudgeException("cannot read the modes of " + path, e);
    }
  }

  private synchronized void giveUp(String why) {
    if (fallback.isEmpty()) {
      throw new JudgeException("the sandbox 'user' cannot be used: " + why);
    }
    if (obstacle.isEmpty()) {
      listeners.forEach(listener -> listener.accept(Optional.of(why)));
      obstacle = Optional.of(why);
      current = fallback.get().get();
    }
  }

  @Override
  public synchronized void whenUncontained(Consumer<Optional<String>> listener) {
    if (obstacle.isPresent()) {
      listener.accept(obstacle);
    } else {
      listeners.add(listener);
    }
  }

  @Override
  public void close() {
    contained.close();
    current.close();
  }
}
