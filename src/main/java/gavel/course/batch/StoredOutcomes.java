package gavel.course.batch;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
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
 * What is known of one submission under one set of conditions: a single cache entry, with an
 * outcome for each test's content. Closing it stores what is new.
 */
final class StoredOutcomes implements OutcomeMemo, AutoCloseable {
  private static final String KIND = "outcomes";

  /** Installing something, or a quieter machine, may mend these. */
  private static final Pattern MAY_PASS =
      Pattern.compile("No such file|file not found|cannot find -l|which is its own limit");

  /** A slow submission is stored as it goes, so that a kill costs about this much work. */
  private static final Duration CHECKPOINT = Duration.ofSeconds(1);

  /** The form is private to one build of gavel, as every cache entry is. */
  private static final ObjectMapper JSON =
      new ObjectMapper().registerModules(new Jdk8Module(), new JavaTimeModule());

  private record Entry(Map<String, Outcome.Judged> byTest, Optional<Build.Failed> compileError) {}

  private final Cache cache;
  private final Key key;
  private final Entry earlier;
  private Optional<Build.Failed> compileError = Optional.empty();
  private final Map<String, Outcome.Judged> added = new HashMap<>();
  private long lastStored = System.nanoTime();
  private boolean unstored;
  private boolean ranInVain;
  private boolean lost;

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
    // Installing the module may mend it.
    if (outcome.missing().isPresent()) {
      ranInVain = true;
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
    if (earlier.compileError().isEmpty() && !MAY_PASS.matcher(failure.messages()).find()) {
      compileError = Optional.of(failure);
      unstored = true;
    }
  }

  /** Whether anything had to be run. */
  synchronized boolean grew() {
    return ranInVain || !added.isEmpty() || compileError.isPresent();
  }

  /** Whether the cache could not be written. */
  synchronized boolean lost() {
    return lost;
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
    lost =
        !cache.write(
            KIND,
            key,
            () -> new ByteArrayInputStream(JSON.writeValueAsBytes(new Entry(all, compileError))));
    unstored = lost;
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
