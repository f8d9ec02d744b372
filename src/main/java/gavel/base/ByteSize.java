package gavel.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An amount of memory or data. KB, MB and GB are powers of 1024. */
public record ByteSize(long bytes) implements Comparable<ByteSize> {
  private static final Pattern TYPED =
      Pattern.compile(
          "(\\d{1,12}(?:\\.\\d{1,6})?)\\s*(?:([kmg])(?:i?b)?|b)", Pattern.CASE_INSENSITIVE);
  private static final BigDecimal LARGEST = BigDecimal.valueOf(1L << 40);

  public static ByteSize kilobytes(long count) {
    return new ByteSize(count << 10);
  }

  public static ByteSize megabytes(long count) {
    return new ByteSize(count << 20);
  }

  /** Reads {@code 256MB} or {@code 1.5 GiB}; empty unless it has a unit and is 1 B to 1024 GB. */
  public static Optional<ByteSize> parse(String text) {
    Matcher typed = TYPED.matcher(text.strip());
    if (!typed.matches()) {
      return Optional.empty();
    }
    String prefix = typed.group(2);
    int power = prefix == null ? 0 : "kmg".indexOf(prefix.toLowerCase(Locale.ROOT)) + 1;
    BigDecimal bytes =
        new BigDecimal(typed.group(1)).multiply(BigDecimal.valueOf(1L << (10 * power)));
    return bytes.compareTo(BigDecimal.ONE) < 0 || bytes.compareTo(LARGEST) > 0
        ? Optional.empty()
        : Optional.of(new ByteSize(bytes.longValue()));
  }

  public long toKilobytes() {
    return bytes >> 10;
  }

  /** Stops at the largest size, which stands for no limit. */
  public ByteSize plus(ByteSize other) {
    return new ByteSize(bytes + Math.min(other.bytes, Long.MAX_VALUE - bytes));
  }

  public boolean exceeds(ByteSize other) {
    return bytes > other.bytes;
  }

  @Override
  public int compareTo(ByteSize other) {
    return Long.compare(bytes, other.bytes);
  }

  /** For people: {@code 256 MB}, {@code 35.3 MB}. */
  @Override
  public String toString() {
    int power = Math.min(3, (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
    BigDecimal amount =
        BigDecimal.valueOf(bytes)
            .divide(BigDecimal.valueOf(1L << (10 * power)), 1, RoundingMode.HALF_UP);
    return Decimals.plain(amount) + List.of(" B", " KB", " MB", " GB").get(power);
  }
}
