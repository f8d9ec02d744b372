package gavel.run.unit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import gavel.guest.TestEvent;
import gavel.run.Ending;
import gavel.run.MethodRun;
import gavel.run.RunnerKind;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Feeds the events that JVMs would send, and starts none. */
class SuiteStateTest {
  private static final Suite SUITE = new Suite("T", RunnerKind.JUNIT, "", List.of(), "");
  private static final String A = "T#a/1";
  private static final String B = "T#b/1";
  private static final String C = "T#c/1";

  private static final MethodRun PASS = cutShort(MethodRun.RAN_TO_ITS_END);
  private static final MethodRun CRASH = cutShort(Ending.Crashed.of("exit", "ended the JVM"));
  private static final MethodRun TOO_SLOW = cutShort(new Ending.Exceeded(LimitKind.CPU_TIME));
  private static final MethodRun TOO_LARGE = cutShort(new Ending.Exceeded(LimitKind.MEMORY));

  private static MethodRun cutShort(Ending ending) {
    return EventReader.cutShort(ending, Usage.NONE);
  }

  private static MethodRun passIn(int millis) {
    return EventReader.cutShort(
        MethodRun.RAN_TO_ITS_END,
        new Usage(Optional.of(Duration.ofMillis(millis)), Duration.ZERO, Optional.empty()));
  }

  private static SuiteState asking(String... keys) {
    return new SuiteState(SuiteRequest.of(SUITE, List.of(keys), Duration.ZERO));
  }

  /** Starts a JVM that plans these tests, and returns the keys that it was asked to run. */
  private static List<String> startJvm(SuiteState state, String... planned) {
    List<String> asked = state.beginAttempt();
    state.planned(List.of(planned));
    return asked;
  }

  private static TestEvent about(String key) {
    return new TestEvent(
        TestEvent.Kind.STARTED, List.of(key), true, "", Optional.empty(), "", List.of(), "", false);
  }

  private static TestEvent aboutTheClass(String... keys) {
    return TestEvent.of(TestEvent.Kind.THREW, List.of(keys), Optional.empty(), "");
  }

  private static void run(SuiteState state, String key, MethodRun result) {
    state.started(about(key));
    state.finished(about(key), result);
  }

  private static void dieIn(SuiteState state, String key, MethodRun death) {
    state.started(about(key));
    state.ended(death);
  }

  private static Map<String, Ending> endings(SuiteState state) {
    return state.results().stream().collect(Collectors.toMap(MethodRun::key, MethodRun::ending));
  }

  @Test
  void aTestThatExceedsItsTimeLosesOnlyItself() {
    SuiteState state = asking(A, B, C);

    assertThat(startJvm(state, A, B, C)).isEmpty();
    run(state, A, PASS);
    dieIn(state, B, TOO_SLOW);
    assertThat(state.isComplete()).isFalse();
    assertThat(startJvm(state, A, B, C)).containsExactly(C);
    run(state, C, PASS);

    assertThat(state.isComplete()).isTrue();
    assertThat(endings(state))
        .isEqualTo(Map.of(A, PASS.ending(), B, TOO_SLOW.ending(), C, PASS.ending()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTestRunsOutOfMemoryOnlyInAJvmWhereItComesFirst(boolean fitsAlone) {
    SuiteState state = asking(A, B);
    startJvm(state, A, B);
    run(state, A, PASS);
    dieIn(state, B, TOO_LARGE);

    assertThat(startJvm(state, A, B)).containsExactly(B);
    if (fitsAlone) {
      run(state, B, PASS);
    } else {
      dieIn(state, B, TOO_LARGE);
    }

    assertThat(endings(state)).containsEntry(B, (fitsAlone ? PASS : TOO_LARGE).ending());
  }

  @Test
  void aJvmThatDiesBeforeAnyTestFailsTheTestsOfThatClassOnly() {
    String nested = "T$Inner#a/1";
    SuiteState state = asking(A, B, nested);
    startJvm(state, A, B, nested);
    state.ended(CRASH);

    assertThat(endings(state)).isEqualTo(Map.of(A, CRASH.ending(), B, CRASH.ending()));
    assertThat(state.beginAttempt()).containsExactly(nested);
  }

  @Test
  void aJvmThatDiesInATestThatWasNotAskedForBlamesNoOther() {
    SuiteState state = asking("T#a/2");
    startJvm(state, A, "T#a/2");
    dieIn(state, A, CRASH);

    assertThat(state.results()).isEmpty();
    assertThat(state.beginAttempt()).containsExactly("T#a/2");
  }

  @Test
  void aFailureBeforeAllTestsFailsEachOfThem() {
    SuiteState state = asking(A, B);
    startJvm(state, A, B);
    state.finished(aboutTheClass(A, B), CRASH);

    assertThat(endings(state)).isEqualTo(Map.of(A, CRASH.ending(), B, CRASH.ending()));
  }

  @Test
  void aFailureAfterAllTestsFailsTheLastOne() {
    SuiteState state = asking(A, B);
    startJvm(state, A, B);
    run(state, A, PASS);
    run(state, B, PASS);
    state.finished(aboutTheClass(A, B), CRASH);

    assertThat(endings(state)).isEqualTo(Map.of(A, PASS.ending(), B, CRASH.ending()));
  }

  @Test
  void aWholeMethodPassesAfterItsLastCaseAndTakesTheTimeOfItsSlowest() {
    SuiteState state = asking("T#a");
    startJvm(state, A, "T#a/2");
    run(state, A, passIn(70));
    assertThat(state.isComplete()).isFalse();
    run(state, "T#a/2", passIn(10));

    assertThat(state.results())
        .extracting(result -> result.usage().time())
        .containsExactly(Duration.ofMillis(70));
  }

  @Test
  void oneFailedCaseFailsItsWholeMethod() {
    SuiteState state = asking("T#a");
    startJvm(state, A, "T#a/2", "T#a/3");
    run(state, A, PASS);
    run(state, "T#a/2", CRASH);
    run(state, "T#a/3", PASS);
    state.done();

    assertThat(endings(state)).isEqualTo(Map.of("T#a", CRASH.ending()));
  }

  @Test
  void aTestThatJUnitNeverRunsHasNeitherPassedNorFailed() {
    SuiteState state = asking(A);
    startJvm(state);
    state.done();

    assertThat(state.results())
        .extracting(MethodRun::key, MethodRun::passed, MethodRun::failed)
        .containsExactly(tuple(A, false, false));
  }

  @Test
  void withNoKeysOneJvmListsWhateverRuns() {
    SuiteState state = asking();
    assertThat(state.isComplete()).isFalse();
    startJvm(state, A, B, C);
    run(state, A, PASS);
    dieIn(state, B, CRASH);

    assertThat(state.isComplete()).isTrue();
    assertThat(endings(state)).isEqualTo(Map.of(A, PASS.ending(), B, CRASH.ending()));
  }

  @Test
  void aRunUntilFailureEndsAtTheFirstOne() {
    SuiteState state = new SuiteState(SuiteRequest.ofOwnTests(SUITE, List.of(A, B)));
    startJvm(state, A, B);
    run(state, A, CRASH);

    assertThat(state.isComplete()).isTrue();
    assertThat(endings(state)).containsOnlyKeys(A);
  }
}
