package gavel.run;

import java.time.Duration;
import java.util.List;

/**
 * One run of a suite.
 *
 * @param keys the tests to give a result for. If there are none, every test that runs gets one
 * @param untilFailure whether the first failure ends the run
 * @param isTrusted false for a student's own tests, whose total time is limited too
 */
public record SuiteRequest(
    Suite suite, List<String> keys, Duration overtime, boolean untilFailure, boolean isTrusted) {
  public SuiteRequest {
    keys = List.copyOf(keys);
  }

  public static SuiteRequest of(Suite suite, List<String> keys, Duration overtime) {
    return new SuiteRequest(suite, keys, overtime, false, true);
  }

  public static SuiteRequest untilFailure(Suite suite) {
    return new SuiteRequest(suite, List.of(), Duration.ZERO, true, true);
  }

  public static SuiteRequest ofOwnTests(Suite suite, List<String> keys) {
    return new SuiteRequest(suite, keys, Duration.ZERO, true, false);
  }
}
