package gavel.run;

import gavel.base.ByteSize;
import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Os;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import gavel.base.store.Scratch;
import gavel.base.store.Spool;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Sandbox;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Where programs run: a sandbox that is opened on first use, and a scratch folder for their files.
 *
 * @param adjustment changes each command just before it starts
 */
public record RunContext(
    Supplier<Sandbox> opener,
    Scratch scratch,
    Cancellation cancellation,
    UnaryOperator<Command> adjustment) {
  private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

  /** Rust finds Microsoft's linker by these. */
  private static final List<String> WINDOWS_PLACES =
      List.of("ProgramData", "ProgramFiles", "ProgramFiles(x86)", "SystemDrive");

  public RunContext(Supplier<Sandbox> opener, Scratch scratch, Cancellation cancellation) {
    this(opener, scratch, cancellation, UnaryOperator.identity());
  }

  /** A program's whole environment. None of the user's variables are passed on. */
  public static Map<String, String> environment(Path folder) {
    Map<String, String> environment =
        new HashMap<>(Map.of("PATH", SYSTEM_PATH, "LC_ALL", "C.UTF-8", "TZ", "UTC"));
    for (String name : List.of("HOME", "TMPDIR", "TEMP")) {
      environment.put(name, folder.toString());
    }
    if (Os.CURRENT == Os.WINDOWS) {
      String system = Objects.requireNonNullElse(System.getenv("SystemRoot"), "C:\\Windows");
      environment.putAll(
          Map.of(
              "SystemRoot",
              system,
              "PATH",
              system + "\\System32;" + system,
              "TMP",
              folder.toString(),
              "USERPROFILE",
              folder.toString(),
              "LOCALAPPDATA",
              folder.resolve(".local").toString()));
      for (String name : WINDOWS_PLACES) {
        environment.compute(name, (place, unset) -> System.getenv(place));
      }
    }
    return environment;
  }

  public Sandbox sandbox() {
    return opener.get();
  }

  /**
   * Returns a path at which a sandboxed command can read a user's file or folder. That may be a
   * link or a copy under {@code room}, in the scratch folder.
   */
  public Path withinReach(Path path, Path room) throws IOException {
    return reliesOnFileModes() ? mirror(path, room.resolve(Folders.name(path))) : path;
  }

  /**
   * Links or copies files. A hard link shares its mode with the original, which gavel must not
   * change.
   */
  public Path mirror(Path from, Path to) throws IOException {
    return FileTrees.mirror(from, to, file -> !reliesOnFileModes() || isOpenToAll(file));
  }

  private boolean reliesOnFileModes() {
    return sandbox().name().equals(Sandbox.USER);
  }

  private static boolean isOpenToAll(Path file) {
    try {
      return Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ);
    } catch (IOException e) {
      return false;
    }
  }

  /** A new place for what a program prints. */
  public Spool newOutput() {
    return new Spool(scratch, Os.CURRENT == Os.WINDOWS);
  }

  /** The same context, but its processes end when this job is cancelled. */
  public RunContext cancelledBy(Cancellation job) {
    return new RunContext(opener, scratch, job, adjustment);
  }

  public RunContext adjusting(UnaryOperator<Command> other) {
    return new RunContext(opener, scratch, cancellation, other);
  }

  /** Starts a process that the caller talks to through pipes. */
  public Child start(Command command) {
    return cancellable(() -> sandbox().start(adjustment.apply(command)));
  }

  /** Runs a command that reads no input. */
  public Execution run(Command command, OutputStream output) {
    return run(command, Data.EMPTY, output);
  }

  /**
   * Runs a command to its end. Its standard input is a file, so that it can be mapped into memory,
   * and reads the same way every time.
   */
  public Execution run(Command command, Data input, OutputStream output) {
    Path file = scratch.newFile("input", input);
    try (Child child =
        cancellable(
            () ->
                sandbox().start(adjustment.apply(command).reading(List.of(file)), file, output))) {
      return child.await();
    } finally {
      FileTrees.delete(file);
    }
  }

  private Child cancellable(Supplier<Child> starter) {
    cancellation.throwIfCancelled();
    Child child = starter.get();
    cancellation.whenCancelled(child::cancel);
    return child;
  }

  /**
   * Call this before the process's files are removed. A message about a full disk in {@code said}
   * is not trusted, and only makes gavel check the disk itself.
   *
   * @throws JudgeException if the disk could not give the process the {@code room} that it was
   *     promised
   */
  public void throwIfDiskIsFull(String said, ByteSize room) {
    boolean complains =
        said.contains("No space left on device") || said.contains("Disk quota exceeded");
    boolean isShort = !scratch.claimsRoomFor(room);
    if ((complains && isShort) || ((complains || isShort) && scratch.isFull())) {
      throw new JudgeException("the disk that holds " + scratch.root() + " is full");
    }
  }
}
