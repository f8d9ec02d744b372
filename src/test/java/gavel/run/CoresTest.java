package gavel.run;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Parallel;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class CoresTest {
  private static final Limits SMALL =
      new Limits(Duration.ofSeconds(1), ByteSize.megabytes(1), ByteSize.megabytes(1));

  private final AtomicInteger running = new AtomicInteger();

  private int countNeighbours() {
    running.incrementAndGet();
    LockSupport.parkNanos(2_000_000);
    return running.getAndDecrement();
  }

  @Test
  void allCallersShareOneLimit() {
    Cores cores = new Cores(8, OptionalInt.of(3));

    List<List<Integer>> atOnce =
        Parallel.map(
            Collections.nCopies(8, 0),
            8,
            caller -> cores.map(Collections.nCopies(20, 0), SMALL, item -> countNeighbours()));

    assertThat(atOnce).flatMap(counts -> counts).allMatch(count -> (int) count <= 3);
  }

  @ParameterizedTest
  @CsvSource({"2, 2, 1", "2, 8, 1", "4, 4, 2", "8, 8, 4", "8, 1, 1"})
  void aQuietRunLeavesHalfOfTheCoresIdle(int count, int jobs, int mostAtOnce) {
    Cores cores = new Cores(count, OptionalInt.of(jobs));

    List<Integer> atOnce =
        Parallel.map(
            IntStream.range(0, 80).boxed().toList(),
            8,
            i ->
                i % 4 == 0
                    ? cores.quietly(SMALL, this::countNeighbours)
                    : cores.inTurn(SMALL, this::countNeighbours));

    assertThat(IntStream.range(0, 20).map(i -> atOnce.get(4 * i)))
        .allMatch(seen -> seen <= mostAtOnce);
  }

  @Test
  void onALargerMachineOtherRunsGoOnBesideAQuietOne() {
    Cores cores = new Cores(4, OptionalInt.empty());

    String other =
        cores.quietly(
            SMALL,
            () ->
                Parallel.start(() -> cores.inTurn(SMALL, () -> "ran"))
                    .completeOnTimeout("stalled", 20, TimeUnit.SECONDS)
                    .join());

    assertThat(other).isEqualTo("ran");
  }
}
