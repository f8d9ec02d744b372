package gavel.program;

import gavel.core.ByteSize;
import gavel.core.JudgeException;
import gavel.sandbox.Command;
import gavel.sandbox.Execution;
import gavel.sandbox.Sandbox;
import gavel.store.Data;
import gavel.store.FileTrees;
import gavel.store.Scratch;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where programs run: a sandbox that is opened when it is first needed, and room for their folders.
 */
public record RunContext(Supplier<Sandbox> opener, Scratch scratch) {
  public static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

  /** All that a program learns of its surroundings; the same on every machine. */
  public static Map<String, String> environment(Path folder) {
    Map<String, String> environment =
        new HashMap<>(Map.of("PATH", SYSTEM_PATH, "LC_ALL", "C.UTF-8", "TZ", "UTC"));
    for (String name : List.of("HOME", "TMPDIR", "TEMP")) {
      environment.put(name, folder.toString());
    }
    // No program starts on Windows without it.
    Optional.ofNullable(System.getenv("SystemRoot"))
        .ifPresent(root -> environment.put("SystemRoot", root));
    return environment;
  }

  public Sandbox sandbox() {
    return opener.get();
  }

  /** Runs a command that reads no input. */
  public Execution run(Command command, OutputStream output) {
    Path nothing = scratch.newFile("input", Data.EMPTY);
    try {
      return sandbox().run(command, nothing, output);
    } finally {
      FileTrees.delete(nothing);
    }
  }

  /**
   * Call it while the process's files are still there. What it says only makes gavel look closer,
   * as the files that filled the disk may be gone.
   *
   * @throws JudgeException if the disk could not give it the {@code room} that it was promised
   */
  public void ruleOutAFullDisk(String said, ByteSize room) {
    boolean complains =
        said.contains("No space left on device") || said.contains("Disk quota exceeded");
    boolean isShort = !scratch.claimsRoomFor(room);
    if ((complains && isShort) || ((complains || isShort) && scratch.isFull())) {
      throw new JudgeException("the disk that holds " + scratch.root() + " is full");
    }
  }
}
