package gavel.guest.junit;

import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.opentest4j.AssertionFailedError;

/** Tells gavel of each test as it starts and ends. */
final class TestReporter implements TestExecutionListener {
  private static final int LONGEST_TEXT = 2000;
  private static final long MILLIS_TO_END = 100;

  private final EventPipe pipe;
  private final TestKeys keys;
  private final Set<Thread> ownThreads = Thread.getAllStackTraces().keySet();

  TestReporter(EventPipe pipe, TestKeys keys) {
    this.pipe = pipe;
    this.keys = keys;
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
    if (thrown instanceof AssertionError) {
      return TestEvent.Kind.FAILED;
    }
    boolean late =
        thrown != null
            && (thrown instanceof TimeoutException
                || thrown
                    .getClass()
                    .getName()
                    .equals("org.junit.runners.model.TestTimedOutException"))
            && String.valueOf(thrown.getMessage()).contains("timed out after");
    return late ? TestEvent.Kind.TIMED_OUT : TestEvent.Kind.THREW;
  }

  private void send(
      TestIdentifier node, TestEvent.Kind kind, Optional<Throwable> thrown, String message) {
    boolean ended = kind != TestEvent.Kind.STARTED;
    pipe.send(
        new TestEvent(
            kind,
            keys.of(node),
            node.isTest(),
            TestKeys.methodOf(node).orElse(""),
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
