package gavel.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({"256MB,268435456", "1 gb,1073741824", "1.5 KiB,1536", "64m,67108864", "7B,7"})
  void sizesArePowersOf1024(String typed, long bytes) {
    assertThat(ByteSize.parse(typed)).contains(new ByteSize(bytes));
  }

  @ParameterizedTest
  @CsvSource({"2s,2000", "1500ms,1500", "1.5 S,1500", "2 min,120000"})
  void durationsTakeAUnit(String typed, long millis) {
    assertThat(Durations.parse(typed)).contains(Duration.ofMillis(millis));
  }

  @ParameterizedTest
  @ValueSource(strings = {"256", "0MB", "0s", "-1MB", "-1s", "", "1,5s", "999999999999GB"})
  void amountsWithoutUnitOrSizeAreRefused(String typed) {
    assertThat(ByteSize.parse(typed)).isEmpty();
    assertThat(Durations.parse(typed)).isEmpty();
  }

  @Test
  void amountsPrintInTheLargestUnitThatFits() {
    assertThat(ByteSize.kilobytes(36120)).hasToString("35.3 MB");
    assertThat(ByteSize.megabytes(1024)).hasToString("1 GB");
    assertThat(new ByteSize(0)).hasToString("0 B");
    assertThat(Durations.format(Duration.ofMillis(61))).isEqualTo("61 ms");
    assertThat(Durations.format(Duration.ofSeconds(10))).isEqualTo("10 s");
  }

  @Test
  void moreThanNoLimitIsStillNoLimit() {
    ByteSize unlimited = new ByteSize(Long.MAX_VALUE);

    assertThat(unlimited.plus(ByteSize.kilobytes(64))).isEqualTo(unlimited);
    assertThat(ByteSize.kilobytes(64).plus(unlimited)).isEqualTo(unlimited);
  }
}
