package gavel.report;

import gavel.base.ByteSize;
import gavel.base.Durations;
import gavel.base.Limits;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.util.Locale;
import java.util.OptionalInt;

/** A measured figure beside its limit. {@code percent} is empty if it was not measured. */
public record Meter(String figure, OptionalInt percent) {
  private static final Meter UNKNOWN = new Meter("-", OptionalInt.empty());

  public static Meter time(TestResult test, Limits limits) {
    return test.usage()
        .flatMap(Usage::cpuTime)
        .map(time -> of(Durations.format(time), time.toNanos(), limits.time().toNanos()))
        .orElse(UNKNOWN);
  }

  public static Meter memory(TestResult test, Limits limits) {
    return test.usage()
        .flatMap(Usage::peakMemory)
        .map(peak -> memory(peak, limits.memory(), test.verdict()))
        .orElse(UNKNOWN);
  }

  /** A request that was refused leaves no trace in the peak. */
  private static Meter memory(ByteSize peak, ByteSize limit, Verdict verdict) {
    return verdict == Verdict.MLE && limit.exceeds(peak)
        ? new Meter("over " + limit, OptionalInt.of(100))
        : of(
            String.format(Locale.ROOT, "%.1f MB", peak.toKilobytes() / 1024.0),
            peak.bytes(),
            limit.bytes());
  }

  private static Meter of(String figure, long used, long limit) {
    return new Meter(figure, OptionalInt.of((int) Math.round(100.0 * used / limit)));
  }

  /** {@code 3%}, or nothing. */
  public String share() {
    return percent.isPresent() ? percent.getAsInt() + "%" : "";
  }
}
