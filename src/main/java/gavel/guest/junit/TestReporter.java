package gavel.guest.junit;

import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.guest.Uncompiled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.opentest4j.AssertionFailedError;

/** Tells gavel of each test as it starts and ends. */
final class TestReporter implements TestExecutionListener {
  private static final int LONGEST_TEXT = 2000;
  private static final long MILLIS_TO_END = 100;

  /** JUnit 4's timeouts, JUnit 5's @Timeout, and its two kinds of assertTimeout. */
  private static final Pattern OWN_TIMEOUT =
      Pattern.compile(
          "(?s)\\S*(TestTimedOut|Timeout)Exception: .*timed out after.*"
              + "|org\\.opentest4j\\.\\w+: .*execution (timed out after|exceeded timeout of) \\d+ ms( by \\d+ ms)?");

  private final EventPipe pipe;
  private Optional<TestKeys> keys;
  private final Set<Thread> ownThreads = Thread.getAllStackTraces().keySet();

  /** {@code keys} are those of the whole class, if only some of its tests are to run. */
  TestReporter(EventPipe pipe, Optional<TestKeys> keys) {
    this.pipe = pipe;
    this.keys = keys;
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    if (keys.isEmpty()) {
      keys = Optional.of(new TestKeys(plan));
    }
    List<String> all = new ArrayList<>();
    for (TestKeys.Planned test : keys.get().planned()) {
      all.add(test.key());
    }
    pipe.send(TestEvent.of(TestEvent.Kind.PLANNED, all, Optional.empty(), ""));
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    send(node, TestEvent.Kind.STARTED, Optional.empty(), "");
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    send(node, TestEvent.Kind.SKIPPED, Optional.empty(), String.valueOf(reason));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    Optional<Throwable> thrown = result.getThrowable();
    int uncompiled = Uncompiled.takeReached();
    if (uncompiled >= 0) {
      send(node, TestEvent.Kind.UNCOMPILED, thrown, Integer.toString(uncompiled));
      return;
    }
    TestEvent.Kind kind =
        result.getStatus() == TestExecutionResult.Status.SUCCESSFUL
            ? TestEvent.Kind.PASSED
            : result.getStatus() == TestExecutionResult.Status.ABORTED
                ? TestEvent.Kind.SKIPPED
                : kindOf(thrown.orElse(null));
    send(
        node,
        kind,
        thrown,
        thrown.isPresent() ? Objects.toString(thrown.get().getMessage(), "") : "");
  }

  private static TestEvent.Kind kindOf(@Nullable Throwable thrown) {
    if (thrown != null
        && OWN_TIMEOUT
            .matcher(thrown.getClass().getName() + ": " + thrown.getMessage())
            .matches()) {
      return TestEvent.Kind.TIMED_OUT;
    }
    return thrown instanceof AssertionError ? TestEvent.Kind.FAILED : TestEvent.Kind.THREW;
  }

  private void send(
      TestIdentifier node, TestEvent.Kind kind, Optional<Throwable> thrown, String message) {
    boolean ended = kind != TestEvent.Kind.STARTED;
    pipe.send(
        new TestEvent(
            kind,
            keys.orElseThrow().of(node),
            node.isTest(),
            brief(node.getDisplayName()),
            thrown.isPresent()
                ? Optional.of(CrashReport.of(thrown.get(), false))
                : Optional.empty(),
            brief(message),
            values(thrown.orElse(null)),
            ended ? pipe.takePrinted() : "",
            ended && node.isTest() && otherThreadsRun()));
  }

  private static List<String> values(@Nullable Throwable thrown) {
    if (thrown instanceof AssertionFailedError failed
        && failed.isExpectedDefined()
        && failed.isActualDefined()) {
      return List.of(
          brief(failed.getExpected().getStringRepresentation()),
          brief(failed.getActual().getStringRepresentation()));
    }
    return List.of();
  }

  /**
   * Whether a test left a thread running, which would use the next test's time. A thread gets a
   * moment to end.
   */
  private boolean otherThreadsRun() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    try {
      for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
        if (!ownThreads.contains(thread)
            && !thread.equals(Thread.currentThread())
            && thread.getState() == Thread.State.RUNNABLE) {
          thread.join(MILLIS_TO_END);
          if (thread.getState() == Thread.State.RUNNABLE) {
            return true;
          }
        }
      }
      return false;
    } catch (InterruptedException e) {
      return true;
    }
  }

  private static String brief(String text) {
    return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
  }
}
