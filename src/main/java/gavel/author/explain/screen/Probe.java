package gavel.author.explain.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import gavel.guest.TestSelection;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.OutputCheck;
import gavel.problem.NamedFiles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A test that is small and plain enough to screen with. A unit test stands for all its cases. */
final class Probe {
  static final double PASSED = 1;

  private static final int LONGEST = 16 << 10;

  /** Just more than a crash gets. */
  private static final double ENDED = 0.1;

  private static final double NEARLY_RIGHT = 0.4;

  private final PreparedTest test;
  private final byte[] request;
  private final Map<String, Double> scores = new HashMap<>();

  private Probe(PreparedTest test, byte[] request) {
    this.test = test;
    this.request = request;
  }

  static Optional<Probe> of(PreparedTest test) {
    Optional<Check.UnitTest> unit = test.check().unitTest();
    if (unit.isPresent()) {
      String method = unit.get().suite().name() + "\n" + TestSelection.methodOf(unit.get().key());
      return Optional.of(new Probe(test, method.getBytes(UTF_8)));
    }
    return test.check() instanceof OutputCheck check
            && check.hasOnlyAnInput()
            && check.io().equals(NamedFiles.NONE)
            && test.answer().head(LONGEST).length < LONGEST
        ? Optional.of(new Probe(test, test.input().head(LONGEST)))
            .filter(probe -> probe.request.length < LONGEST)
        : Optional.empty();
  }

  /** The input, or the name of the suite and of the method. */
  byte[] request() {
    return request;
  }

  Optional<Check.UnitTest> unitTest() {
    return test.check().unitTest();
  }

  /** From 0 for a crash to {@link #PASSED}. A wrong output gets more the nearer it is. */
  double score(Bench.Reply reply) {
    return switch (reply.ending()) {
      case ENDED ->
          test.check() instanceof OutputCheck check
              ? scores.computeIfAbsent(reply.output(), output -> score(check, output))
              : PASSED;
      case WRONG -> ENDED;
      case CRASHED, OUT_OF_STEPS, UNSUPPORTED -> 0;
    };
  }

  private double score(OutputCheck check, String output) {
    if (check.checker().check(test.input(), test.answer(), Data.of(output)).isEmpty()) {
      return PASSED;
    }
    String expected = StringUtils.normalizeSpace(test.answer().text());
    String actual = StringUtils.normalizeSpace(output);
    int start = StringUtils.getCommonPrefix(expected, actual).length();
    int end =
        StringUtils.getCommonPrefix(
                StringUtils.reverse(expected.substring(start)),
                StringUtils.reverse(actual.substring(start)))
            .length();
    return ENDED
        + NEARLY_RIGHT * 2 * (start + end) / Math.max(1, expected.length() + actual.length());
  }
}
