package gavel.batch;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.base.store.Cache;
import gavel.base.store.CacheKeeper;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.problem.Group;
import gavel.problem.Verdict;
import gavel.run.Ending;
import gavel.run.RunnerKind;
import gavel.run.sandbox.Usage;
import gavel.source.SourceLine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredOutcomesTest {
  @Test
  void everyPartOfAnOutcomeComesBack(@TempDir Path folder) {
    Evidence evidence =
        new Evidence(
            "틀림 \0",
            List.of("hint"),
            Evidence.Titles.STREAMS,
            List.of(new Evidence.Exhibit("arguments", Excerpt.NONE)),
            new Excerpt("in", 1, OptionalInt.empty(), false, true),
            new Excerpt("expected", 1L << 40, OptionalInt.of(0), true, false),
            new Excerpt("x".repeat(70_000), 3, OptionalInt.of(5), true, true),
            "errors",
            Optional.of(
                new Ending.Crashed(
                    "kind",
                    "summary",
                    "trace",
                    Optional.of(new SourceLine("A.java", 7)),
                    Optional.of("hint"))),
            Optional.of(Key.of("output")),
            List.of(),
            Optional.empty());
    Map<Key, Outcome.Judged> outcomes =
        Map.of(
            Key.of("failed"),
            new Outcome.Judged(
                Verdict.RE,
                new Usage(
                    Optional.of(Duration.ofNanos(5)),
                    Duration.ofSeconds(2),
                    Optional.of(new ByteSize(9))),
                RunnerKind.FRESH,
                Margin.CLEAR,
                Optional.of(evidence),
                Optional.of("sun.misc.Unsafe")),
            Key.of("passed"),
            new Outcome.Judged(
                Verdict.AC,
                new Usage(Optional.empty(), Duration.ZERO, Optional.empty()),
                RunnerKind.RESIDENT,
                Margin.CLEAR,
                Optional.empty(),
                Optional.empty()));
    Cache cache = new Cache(folder, CacheKeeper.USUAL_LIMIT);
    try (StoredOutcomes stored = new StoredOutcomes(cache, Key.of("conditions"), false)) {
      outcomes.forEach((key, outcome) -> stored.remember(test(key), outcome));
    }

    StoredOutcomes later = new StoredOutcomes(cache, Key.of("conditions"), false);

    outcomes.forEach((key, outcome) -> assertThat(later.recall(test(key))).contains(outcome));
  }

  private static PreparedTest test(Key key) {
    return new PreparedTest(
        "a",
        Group.SOLE,
        Data.EMPTY,
        Data.EMPTY,
        (test, program, fresh) -> {
          throw new AssertionError("a stored outcome needs no run");
        },
        Optional.empty(),
        () -> key);
  }
}
