package gavel.prepare;

import gavel.core.JudgeException;
import gavel.program.Ending;
import gavel.program.Run;
import gavel.program.Workbench;
import gavel.store.Data;
import gavel.store.Key;
import gavel.store.Spool;
import java.io.IOException;
import java.util.function.Supplier;

/** Keeps what references and generators print. */
final class Outputs {
  private static final int IN_MEMORY = 1 << 20;

  private Outputs() {}

  /** Leaves no file behind for a small output, so that it can be done any number of times. */
  static Data detach(Spool output) {
    byte[] head = output.head(IN_MEMORY + 1);
    if (head.length > IN_MEMORY) {
      return output;
    }
    output.discard();
    return Data.of(head);
  }

  /** From the cache, else made and put there. */
  static Data cached(Workbench workbench, String kind, Key key, Supplier<Data> maker) {
    Spool kept = new Spool(workbench.scratch());
    try (kept) {
      if (workbench.cache().read(kind, key, kept)) {
        return kept;
      }
    } catch (IOException e) {
      throw new JudgeException("cannot write to the scratch folder", e);
    }
    kept.discard();
    Data made = maker.get();
    workbench.cache().write(kind, key, made);
    return made;
  }

  /** The first line of a program's standard error, as the end of a message. */
  static String lastWords(Run run) {
    return run.errors()
        .lines()
        .filter(line -> !line.isBlank())
        .findFirst()
        .filter(line -> !(run.ending() instanceof Ending.Crashed crash) || crash.trace().isEmpty())
        .map(line -> ": " + line.strip())
        .orElse("");
  }
}
