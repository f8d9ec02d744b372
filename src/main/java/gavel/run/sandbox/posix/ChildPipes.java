package gavel.run.sandbox.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.run.sandbox.Command;
import gavel.run.sandbox.ProcessTree;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The standard streams of a process that is about to start. Its descriptor 3 is the gate: a socket
 * on which it waits for gavel's permission to go on.
 */
public final class ChildPipes {
  private final List<OpenFile> kept = new ArrayList<>();
  private final List<OpenFile> handedOver = new ArrayList<>();
  private final ProcessTree.Streams streams;
  private final OpenFile gate;

  /** Standard input is the file, or else a pipe. */
  public ChildPipes(Optional<Path> file, Optional<Account> account) throws IOException {
    try {
      streams =
          new ProcessTree.Streams(
              connectInput(file),
              connect(OpenFile.pipe()).asInput(),
              connect(OpenFile.pipe()).asInput());
      account.ifPresent(
          user -> handedOver.stream().skip(file.isPresent() ? 1 : 0).forEach(user::own));
      gate = connect(OpenFile.socketPair());
    } catch (IOException e) {
      closeAll();
      throw e;
    }
  }

  private OutputStream connectInput(Optional<Path> file) throws IOException {
    if (file.isPresent()) {
      handedOver.add(OpenFile.open(file.get(), 0));
      return OutputStream.nullOutputStream();
    }
    OpenFile.Ends pipe = OpenFile.pipe();
    handedOver.add(pipe.reading());
    kept.add(pipe.writing());
    return pipe.writing().asOutput();
  }

  private OpenFile connect(OpenFile.Ends ends) {
    handedOver.add(ends.writing());
    kept.add(ends.reading());
    return ends.reading();
  }

  /** The file becomes the process's next descriptor, and is closed here once it has started. */
  public void handOver(OpenFile file) {
    handedOver.add(file);
  }

  /**
   * Starts a shell on a script whose $0 is the command's folder and whose $@ is the command.
   * Returns its pid.
   */
  public int startShell(
      String shell,
      String script,
      Command command,
      ProcessGroup group,
      Optional<Account> account,
      Spawn.Preparation preparation)
      throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of(shell, "-c", script, command.folder().toString()));
    arguments.addAll(command.arguments());
    try (preparation) {
      int pid =
          Spawn.shell(
              arguments,
              command.environment(),
              handedOver,
              group.id(),
              account.map(user -> user.before(preparation)).orElse(preparation));
      account.ifPresent(Account::awaitEndOfSpawning);
      return pid;
    } finally {
      handedOver.forEach(OpenFile::close);
    }
  }

  public ProcessTree.Streams streams() {
    return streams;
  }

  public OpenFile gate() {
    return gate;
  }

  /** The error message of a shell that failed to start the program. */
  public String complaint() throws IOException {
    return new String(streams.errors().readNBytes(1000), UTF_8).strip();
  }

  /** Closes every descriptor, after a failure to start. */
  public void closeAll() {
    kept.forEach(OpenFile::close);
    handedOver.forEach(OpenFile::close);
  }
}
