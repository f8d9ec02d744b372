package gavel.prepare;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Run;
import gavel.store.Data;
import gavel.store.Key;
import gavel.store.Scratch;
import gavel.store.Spool;
import gavel.workbench.Workbench;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Cleaner;
import java.util.function.Supplier;

/** Keeps what references and generators print. */
public final class ToolOutputs {
  private static final int SMALL = 1 << 16;
  private static final Lazy<Cleaner> CLEANER = new Lazy<>(Cleaner::create);

  /** Its file goes when nothing refers to it any more, or else with the scratch folder. */
  private record Large(Spool spool) implements Data {
    @Override
    public InputStream open() throws IOException {
      return spool.open();
    }
  }

  private ToolOutputs() {}

  /** Data that its user need not discard, so that any number of them can be made. */
  public static Data detach(Spool output) {
    byte[] head = output.head(SMALL + 1);
    if (head.length <= SMALL) {
      output.discard();
      return Data.of(head);
    }
    Large large = new Large(output);
    CLEANER.get().register(large, output::discard);
    return large;
  }

  /** Moves large data out of memory. */
  static Data spooled(Data data, Scratch scratch) {
    Spool spool = new Spool(scratch);
    try (spool) {
      data.writeTo(spool);
    } catch (IOException e) {
      throw new JudgeException("cannot write to the scratch folder", e);
    }
    return detach(spool);
  }

  /** From the cache, else made and put there. */
  static Data cached(Workbench workbench, String kind, Key key, Supplier<Data> maker) {
    Spool kept = new Spool(workbench.scratch());
    boolean found;
    try (kept) {
      found = workbench.cache().read(kind, key, kept);
    } catch (IOException e) {
      throw new JudgeException("cannot write to the scratch folder", e);
    }
    if (found) {
      return detach(kept);
    }
    kept.discard();
    Data made = maker.get();
    workbench.cache().write(kind, key, made);
    return made;
  }

  /**
   * How a run ended, with the first line of its standard error unless the ending has said the same.
   */
  public static String lastWords(Run run, Limits limits) {
    boolean traced = run.ending() instanceof Ending.Crashed crash && !crash.trace().isEmpty();
    return run.ending().describe(limits)
        + (traced
            ? ""
            : run.errors()
                .lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .map(line -> ": " + line.strip())
                .orElse(""));
  }
}
