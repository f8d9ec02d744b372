package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.problem.Checking;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Looks for the answer's lines in the output, in order, in one pass. */
final class ContainsChecker implements Checker {
  private static final int LONGEST_QUOTE = 80;

  private final Optional<NumberTolerance> closeness;

  ContainsChecker(Checking.Contains rules) {
    closeness = rules.tolerance().map(NumberTolerance::new);
  }

  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(answer.open(), UTF_8));
        WordReader printed = new WordReader(output)) {
      String earlier = "";
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!finds(atomsOf(line), printed)) {
          String after = earlier.isEmpty() ? "" : " after " + quote(earlier);
          String tolerance = closeness.map(allowed -> " (" + allowed + ")").orElse("");
          return Optional.of(
              Mismatch.of("the output does not contain " + quote(line) + after + tolerance));
        }
        earlier = line.isBlank() ? earlier : line;
      }
      return Optional.empty();
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  /** Searches by the Knuth-Morris-Pratt algorithm, so that no output can make it slow. */
  private boolean finds(List<String> wanted, WordReader printed) throws IOException {
    int[] fallback = new int[wanted.size() + 1];
    for (int i = 1; i < wanted.size(); i++) {
      fallback[i + 1] = advance(wanted, fallback, fallback[i], wanted.get(i)::equals);
    }
    for (int matched = 0; matched < wanted.size(); ) {
      Optional<String> next = printed.next();
      if (next.isEmpty()) {
        return false;
      }
      matched = advance(wanted, fallback, matched, expected -> agree(expected, next.get()));
    }
    return true;
  }

  private static int advance(
      List<String> wanted, int[] fallback, int matched, Predicate<String> fits) {
    for (int length = matched; ; length = fallback[length]) {
      if (fits.test(wanted.get(length))) {
        return length + 1;
      }
      if (length == 0) {
        return 0;
      }
    }
  }

  private boolean agree(String expected, String printed) {
    return expected.equals(printed)
        || (closeness.isPresent()
            && NumberTolerance.isNumber(expected)
            && closeness.get().accepts(expected, printed));
  }

  private static List<String> atomsOf(String line) throws IOException {
    List<String> all = new ArrayList<>();
    try (WordReader atoms = new WordReader(Data.of(line))) {
      for (Optional<String> next = atoms.next(); next.isPresent(); next = atoms.next()) {
        all.add(next.get());
      }
    }
    return all;
  }

  private static String quote(String line) {
    return "'" + StringUtils.abbreviate(line.strip(), LONGEST_QUOTE) + "'";
  }
}
