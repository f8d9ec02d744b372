package gavel.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LazyTest {
  private final AtomicLong clock = new AtomicLong();
  private final AtomicInteger attempts = new AtomicInteger();

  private String failsOnceAfter(Duration time) {
    clock.addAndGet(time.toNanos());
    if (attempts.incrementAndGet() == 1) {
      throw new JudgeException("the disk is full");
    }
    return "made";
  }

  @ParameterizedTest
  @CsvSource({"2, 20", "30, 60"})
  void aFailureIsRepeatedForAWhileAndThenTriedAgain(int secondsTaken, int secondsHeld) {
    Lazy<String> lazy =
        new Lazy<>(() -> failsOnceAfter(Duration.ofSeconds(secondsTaken)), clock::get);
    assertThatThrownBy(lazy::get).hasMessage("the disk is full");

    clock.addAndGet(Duration.ofSeconds(secondsHeld).toNanos() - 1);
    assertThatThrownBy(lazy::get).hasMessage("the disk is full");
    clock.incrementAndGet();

    assertThat(List.of(lazy.get(), lazy.get())).containsOnly("made");
    assertThat(attempts).hasValue(2);
  }

  @Test
  void workThatMustNotBeRepeatedKeepsItsFailure() {
    Supplier<String> once = Lazy.once(() -> failsOnceAfter(Duration.ZERO));

    for (int call = 0; call < 10_000; call++) {
      assertThatThrownBy(once::get).isInstanceOf(JudgeException.class);
    }
    assertThat(attempts).hasValue(1);
  }
}
