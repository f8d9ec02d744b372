package gavel.run.sandbox;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** Runs commands through a platform's launcher, and knows which are still running. */
public final class SupervisedSandbox implements Sandbox {
  private final String name;
  private final Launcher launcher;
  private final Set<Child> running = new HashSet<>();
  private boolean closed;

  public SupervisedSandbox(String name, Launcher launcher) {
    this.name = name;
    this.launcher = launcher;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Capacity capacity() {
    return launcher.capacity();
  }

  @Override
  public Child start(Command command, Path input, OutputStream output) {
    return launch(command, Optional.of(input), Optional.of(output));
  }

  @Override
  public Child start(Command command) {
    return launch(command, Optional.empty(), Optional.empty());
  }

  private Child launch(Command command, Optional<Path> input, Optional<OutputStream> output) {
    Child child = new Child(command, launcher, input, output, this::forget);
    synchronized (this) {
      if (closed) {
        throw new CancellationException();
      }
      running.add(child);
      child.begin();
    }
    child.awaitStart();
    return child;
  }

  private synchronized void forget(Child child) {
    running.remove(child);
  }

  @Override
  public void hide(Path secret) {
    launcher.hide(secret);
  }

  @Override
  public void close() {
    List<Child> left;
    synchronized (this) {
      closed = true;
      left = List.copyOf(running);
    }
    left.forEach(Child::cancel);
    left.forEach(Child::close);
  }
}
