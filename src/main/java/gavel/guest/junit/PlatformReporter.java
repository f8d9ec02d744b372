package gavel.guest.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Follows a run of the JUnit Platform. */
final class PlatformReporter implements TestExecutionListener {
  private final TestReporter reporter;
  private Optional<TestKeys> keys;

  /** {@code keys} are those of the whole class, if only some of its tests are to run. */
  PlatformReporter(EventPipe pipe, Optional<TestKeys> keys) {
    reporter = new TestReporter(pipe);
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
    reporter.planned(all);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    reporter.started(node(test));
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    reporter.skipped(node(test), String.valueOf(reason));
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Optional<Throwable> thrown = result.getThrowable();
    if (thrown.isEmpty() && result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
      thrown = Optional.of(new AssertionError("JUnit gave no reason"));
    }
    reporter.finished(node(test), thrown, result.getStatus() == TestExecutionResult.Status.ABORTED);
  }

  private TestReporter.Node node(TestIdentifier test) {
    return new TestReporter.Node(keys.orElseThrow().of(test), test.isTest(), test.getDisplayName());
  }
}
