package gavel.course.batch;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import gavel.core.JudgeException;
import gavel.judge.Outcome;
import gavel.judge.OutcomeMemo;
import gavel.prepare.PreparedTest;
import gavel.store.Cache;
import gavel.store.Key;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What is known of one submission under one set of conditions: a single cache entry, with an
 * outcome for each test's content. Closing it stores what is new.
 */
final class StoredOutcomes implements OutcomeMemo, AutoCloseable {
  private static final String KIND = "outcomes";

  /** A slow submission is stored as it goes, so that a kill costs about this much work. */
  private static final Duration CHECKPOINT = Duration.ofSeconds(1);

  /** The form is private to one build of gavel, as every cache entry is. */
  private static final ObjectMapper JSON =
      new ObjectMapper().registerModules(new Jdk8Module(), new JavaTimeModule());

  private record Entry(Map<String, Outcome.Judged> byTest) {}

  private final Cache cache;
  private final Key key;
  private final Map<String, Outcome.Judged> earlier;
  private final Map<String, Outcome.Judged> added = new HashMap<>();
  private long lastStored = System.nanoTime();
  private boolean unstored;
  private boolean lost;

  StoredOutcomes(Cache cache, Key key, boolean regrade) {
    this.cache = cache;
    this.key = key;
    this.earlier =
        regrade ? Map.of() : cache.read(KIND, key).map(StoredOutcomes::decode).orElse(Map.of());
  }

  @Override
  public Optional<Outcome.Judged> recall(PreparedTest test) {
    return Optional.ofNullable(earlier.get(test.key().get().hex()));
  }

  @Override
  public synchronized void remember(PreparedTest test, Outcome.Judged outcome) {
    added.put(test.key().get().hex(), outcome);
    unstored = true;
    if (System.nanoTime() - lastStored > CHECKPOINT.toNanos()) {
      store();
    }
  }

  /** Whether any test had to be run. */
  synchronized boolean grew() {
    return !added.isEmpty();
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
    Map<String, Outcome.Judged> all = new HashMap<>(earlier);
    all.putAll(added);
    lost =
        !cache.write(
            KIND, key, () -> new ByteArrayInputStream(JSON.writeValueAsBytes(new Entry(all))));
    unstored = lost;
    lastStored = System.nanoTime();
  }

  private static Map<String, Outcome.Judged> decode(byte[] stored) {
    try {
      return JSON.readValue(stored, Entry.class).byTest();
    } catch (IOException e) {
      throw new JudgeException("cannot read stored results", e);
    }
  }
}
