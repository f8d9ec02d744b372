package gavel.run.sandbox.windows;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.run.sandbox.Activity;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Against a stand-in for Windows, as Wine keeps no account of a job. */
class JobMeterTest {
  private static final ByteSize MEMORY = ByteSize.megabytes(64);
  private static final ProcessQuota QUOTA =
      new ProcessQuota(Duration.ofSeconds(1), Duration.ofSeconds(3), MEMORY, MEMORY, MEMORY);
  private static final Exit FINE = new Exit.Code(0);

  private record Told(
      Duration cpuTimeOfJob,
      Duration cpuTimeOfProcess,
      List<Long> workingSets,
      long peakWorkingSetOfProcess,
      boolean wasRefusedMemory)
      implements JobCounters {}

  private Duration elapsed = Duration.ofMillis(900);

  private JobMeter meter(Told told, boolean reportsCpuTime) {
    return new JobMeter(told, reportsCpuTime, QUOTA, () -> elapsed);
  }

  private static Told times(int job, int process) {
    return new Told(Duration.ofMillis(job), Duration.ofMillis(process), List.of(1L), 1, false);
  }

  private static Told memory(List<Long> now, long peak, boolean refused) {
    return new Told(Duration.ZERO, Duration.ZERO, now, peak, refused);
  }

  @Test
  void theJobsTimeCountsOrElseThatOfItsProcess() {
    assertThat(meter(times(700, 200), true).end(FINE).usage().cpuTime())
        .contains(Duration.ofMillis(700));
    assertThat(meter(times(0, 200), true).end(FINE).usage().cpuTime())
        .contains(Duration.ofMillis(200));
  }

  @Test
  void aSystemThatTellsGavelsOwnTimeIsNotBelieved() {
    assertThat(JobMeter.reportsCpuTime(times(0, 15))).isTrue();
    assertThat(JobMeter.reportsCpuTime(times(0, 5000))).isFalse();
    assertThat(meter(times(0, 5000), false).sample().cpuTime()).isEqualTo(elapsed);
    assertThat(meter(times(0, 5000), false).end(FINE).usage().cpuTime()).isEmpty();
  }

  @Test
  void aJobWhoseTimeStandsStillIsIdle() {
    JobMeter meter = meter(times(10, 10), true);
    meter.sample();
    assertThat(meter.activity()).isEqualTo(Activity.RUNNABLE);
    elapsed = elapsed.plusSeconds(1);
    meter.sample();
    assertThat(meter.activity()).isEqualTo(Activity.IDLE);
  }

  @Test
  void memoryIsPassedByAPeakByASumOrByARefusal() {
    long most = MEMORY.bytes();
    JobMeter together = meter(memory(List.of(most, 1L), most, false), true);
    together.sample();

    assertThat(
            List.of(
                together,
                meter(memory(List.of(), most + 1, false), true),
                meter(memory(List.of(), 1, true), true)))
        .extracting(meter -> meter.end(FINE).exit())
        .containsOnly(new Exit.Stopped(LimitKind.MEMORY));
    assertThat(meter(memory(List.of(), most, false), true).end(FINE).exit()).isEqualTo(FINE);
    assertThat(meter(memory(List.of(), most + 1, false), true).end(Exit.stackOverflow()).exit())
        .isEqualTo(Exit.stackOverflow());
  }
}
