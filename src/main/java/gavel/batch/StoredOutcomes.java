package gavel.batch;

import static gavel.course.assignment.StoredResult.JSON;

import gavel.base.JudgeException;
import gavel.base.store.Cache;
import gavel.base.store.Key;
import gavel.judge.OutcomeMemo;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Outcome;
import gavel.run.Build;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The stored outcomes of one program under one set of limits and tools. They form a single cache
 * entry, keyed inside by each test's content. Closing stores what is new.
 */
final class StoredOutcomes implements OutcomeMemo, AutoCloseable {
  private static final String KIND = "outcomes";

  /**
   * Compile errors that are not stored, as installing something or a less busy machine may mend
   * them.
   */
  private static final Pattern MAY_BE_TEMPORARY =
      Pattern.compile("No such file|file not found|cannot find -l|which is its own limit");

  /** A slow submission is stored as it goes, so that a kill costs about this much work. */
  private static final Duration CHECKPOINT = Duration.ofSeconds(1);

  /** Each build of gavel has its own cache entries, so this format may change freely. */
  private record Entry(Map<String, Outcome.Judged> byTest, Optional<Build.Failed> compileError) {}

  private final Cache cache;
  private final Key key;
  private final Entry earlier;
  private Optional<Build.Failed> compileError = Optional.empty();
  private final Map<String, Outcome.Judged> added = new HashMap<>();
  private long lastStored = System.nanoTime();
  private boolean unstored;
  private boolean ranWithoutStoring;
  private boolean cacheFailed;

  StoredOutcomes(Cache cache, Key key, boolean regrade) {
    this.cache = cache;
    this.key = key;
    this.earlier =
        Optional.of(key)
            .filter(any -> !regrade)
            .flatMap(known -> cache.read(KIND, known))
            .map(StoredOutcomes::decode)
            .orElse(new Entry(Map.of(), Optional.empty()));
  }

  @Override
  public Optional<Outcome.Judged> recall(PreparedTest test) {
    return Optional.ofNullable(earlier.byTest().get(test.key().get().hex()));
  }

  @Override
  public synchronized void remember(PreparedTest test, Outcome.Judged outcome) {
    // A failure for want of a module is not stored, as installing the module may mend it.
    if (outcome.missing().isPresent()) {
      ranWithoutStoring = true;
      return;
    }
    added.put(test.key().get().hex(), outcome);
    unstored = true;
    if (System.nanoTime() - lastStored > CHECKPOINT.toNanos()) {
      store();
    }
  }

  @Override
  public Optional<Build.Failed> recallCompileError() {
    return earlier.compileError();
  }

  @Override
  public synchronized void remember(Build.Failed failure) {
    if (earlier.compileError().isEmpty() && !MAY_BE_TEMPORARY.matcher(failure.messages()).find()) {
      compileError = Optional.of(failure);
      unstored = true;
    }
  }

  /** Whether anything had to be run. */
  synchronized boolean ranAnything() {
    return ranWithoutStoring || !added.isEmpty() || compileError.isPresent();
  }

  /** Whether the cache could not be written. */
  synchronized boolean cacheFailed() {
    return cacheFailed;
  }

  @Override
  public synchronized void close() {
    if (unstored) {
      store();
    }
  }

  private void store() {
    Map<String, Outcome.Judged> all = new HashMap<>(earlier.byTest());
    all.putAll(added);
    cacheFailed =
        !cache.write(
            KIND,
            key,
            () -> new ByteArrayInputStream(JSON.writeValueAsBytes(new Entry(all, compileError))));
    unstored = cacheFailed;
    lastStored = System.nanoTime();
  }

  private static Entry decode(byte[] stored) {
    try {
      return JSON.readValue(stored, Entry.class);
    } catch (IOException e) {
      throw new JudgeException("cannot read stored results", e);
    }
  }
}
