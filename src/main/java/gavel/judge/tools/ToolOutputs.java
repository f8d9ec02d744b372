package gavel.judge.tools;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.base.store.Scratch;
import gavel.base.store.Spool;
import gavel.run.Ending;
import gavel.run.Run;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Cleaner;
import java.util.Optional;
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

  private final Cache cache;
  private final Scratch scratch;

  public ToolOutputs(Cache cache, Scratch scratch) {
    this.cache = cache;
    this.scratch = scratch;
  }

  /** Where checkers and interactors get their files. */
  public Scratch scratch() {
    return scratch;
  }

  /** Turns an output into data that cleans up after itself, so the caller need not discard it. */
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
  public Data spooled(Data data) {
    Spool spool = new Spool(scratch);
    try (spool) {
      data.writeTo(spool);
    } catch (IOException e) {
      throw new JudgeException("cannot write to the scratch folder", e);
    }
    return detach(spool);
  }

  public <T> Optional<T> decoded(String kind, Key key, Cache.Decoder<T> decoder) {
    return cache.decode(kind, key, decoder);
  }

  public void keep(String kind, Key key, Cache.Encoder value) {
    cache.encode(kind, key, value);
  }

  /** Takes data from the cache, or makes it and puts it there. */
  public Data cached(String kind, Key key, Supplier<Data> maker) {
    Spool kept = new Spool(scratch);
    boolean found;
    try (kept) {
      found = cache.read(kind, key, kept);
    } catch (IOException e) {
      throw new JudgeException("cannot write to the scratch folder", e);
    }
    if (found) {
      return detach(kept);
    }
    kept.discard();
    Data made = maker.get();
    cache.write(kind, key, made);
    return made;
  }

  /**
   * How a run ended, with the first line of its standard error unless the ending has said the same.
   */
  public static String failureSummary(Run run, Limits limits) {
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
