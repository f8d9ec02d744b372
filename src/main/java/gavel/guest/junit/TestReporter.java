package gavel.guest.junit;

import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.guest.Uncompiled;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Tells gavel of each test, or container of tests, as it starts and ends. */
final class TestReporter {
  private static final int LONGEST_TEXT = 2000;
  private static final long MILLIS_TO_END = 100;

  /** JUnit 4's timeouts, JUnit 5's @Timeout, and its two kinds of assertTimeout. */
  private static final Pattern OWN_TIMEOUT =
      Pattern.compile(
          "(?s)\\S*(TestTimedOut|Timeout)Exception: .*timed out after.*"
              + "|org\\.opentest4j\\.\\w+: .*execution (timed out after|exceeded timeout of) \\d+ ms( by \\d+ ms)?");

  /** {@code keys} are a test's own, or those of the tests in a container. */
  record Node(List<String> keys, boolean isTest, String display) {}

  private final EventPipe pipe;
  private final Set<Thread> ownThreads = Thread.getAllStackTraces().keySet();

  TestReporter(EventPipe pipe) {
    this.pipe = pipe;
  }

  void planned(List<String> keys) {
    pipe.send(TestEvent.of(TestEvent.Kind.PLANNED, keys, Optional.empty(), ""));
  }

  void started(Node node) {
    send(node, TestEvent.Kind.STARTED, Optional.empty(), "");
  }

  void skipped(Node node, String reason) {
    send(node, TestEvent.Kind.SKIPPED, Optional.empty(), reason);
  }

  /** It has passed if nothing was thrown. {@code aborted} says that an assumption failed. */
  void finished(Node node, Optional<Throwable> thrown, boolean aborted) {
    int uncompiled = Uncompiled.takeReached();
    if (uncompiled >= 0) {
      send(node, TestEvent.Kind.UNCOMPILED, thrown, Integer.toString(uncompiled));
    } else if (thrown.isEmpty()) {
      send(node, TestEvent.Kind.PASSED, thrown, "");
    } else {
      send(
          node,
          aborted ? TestEvent.Kind.SKIPPED : kindOf(thrown.get()),
          thrown,
          Objects.toString(thrown.get().getMessage(), ""));
    }
  }

  private static TestEvent.Kind kindOf(Throwable thrown) {
    if (OWN_TIMEOUT.matcher(thrown.getClass().getName() + ": " + thrown.getMessage()).matches()) {
      return TestEvent.Kind.TIMED_OUT;
    }
    return thrown instanceof AssertionError ? TestEvent.Kind.FAILED : TestEvent.Kind.THREW;
  }

  private void send(Node node, TestEvent.Kind kind, Optional<Throwable> thrown, String message) {
    boolean ended = kind != TestEvent.Kind.STARTED;
    pipe.send(
        new TestEvent(
            kind,
            node.keys(),
            node.isTest(),
            brief(node.display()),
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
