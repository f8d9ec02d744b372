package gavel.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import gavel.core.ByteSize;
import gavel.problem.Checking;
import gavel.store.Data;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Looks for a match of the answer in the output. RE2 never backtracks, so the time is linear in the
 * output.
 */
public final class RegexChecker implements Checker {
  private static final ByteSize LARGEST = ByteSize.megabytes(8);

  private final Checking.Regex rules;

  RegexChecker(Checking.Regex rules) {
    this.rules = rules;
  }

  /** Why an answer is not a pattern. */
  public static Optional<String> fault(Data answer) {
    try {
      Pattern.compile(patternOf(answer));
      return Optional.empty();
    } catch (PatternSyntaxException e) {
      boolean isUnsupported = e.getPattern().matches("(?s)\\(\\?[=!<>].*|\\\\[1-9k].*");
      return Optional.of(
          e.getDescription()
              + " in '"
              + e.getPattern()
              + "'"
              + (isUnsupported ? "; look-around and back references are not supported" : ""));
    }
  }

  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    byte[] printed = output.normalised().head((int) LARGEST.bytes());
    Pattern pattern =
        Pattern.compile(
            patternOf(answer),
            Pattern.MULTILINE | (rules.ignoreCase() ? Pattern.CASE_INSENSITIVE : 0));
    return pattern.matcher(new String(printed, UTF_8)).find()
        ? Optional.empty()
        : Optional.of(
            new Mismatch(
                "the output has no match of the pattern"
                    + (printed.length < LARGEST.bytes() ? "" : " in its first " + LARGEST),
                Optional.empty()));
  }

  private static String patternOf(Data answer) {
    return StringUtils.stripEnd(answer.text(), "\n");
  }
}
