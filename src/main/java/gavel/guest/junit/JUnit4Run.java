package gavel.guest.junit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/**
 * Runs a whole class with JUnit 4 alone, which starts in a third of the JUnit Platform's time. It
 * gives the keys that {@link TestKeys} would.
 */
final class JUnit4Run extends RunListener {
  private final TestReporter reporter;
  private final Map<Description, String> keys = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private boolean isInATest;
  private Optional<Throwable> thrown = Optional.empty();
  private boolean aborted;

  private JUnit4Run(EventPipe pipe) {
    reporter = new TestReporter(pipe);
  }

  /** Returns false, having run no test, if only the Platform can tell the class's tests apart. */
  static boolean ran(String className, EventPipe pipe) throws ClassNotFoundException {
    Runner runner =
        Request.aClass(Class.forName(className, false, ClassLoader.getSystemClassLoader()))
            .getRunner();
    JUnit4Run run = new JUnit4Run(pipe);
    if (!run.collect(runner.getDescription())) {
      return false;
    }
    run.reporter.planned(List.copyOf(run.keys.values()));
    JUnitCore core = new JUnitCore();
    core.addListener(run);
    core.run(runner);
    return true;
  }

  private boolean collect(Description node) {
    if (node.isTest()) {
      return node.getMethodName() != null
          && keys.put(
                  node,
                  TestKeys.next(
                      node.getClassName(), TestKeys.methodIn(node.getMethodName()), counts))
              == null;
    }
    for (Description child : node.getChildren()) {
      if (!collect(child)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void testStarted(Description test) {
    isInATest = true;
    thrown = Optional.empty();
    reporter.started(node(test));
  }

  @Override
  public void testIgnored(Description test) {
    reporter.skipped(node(test), "it has @Ignore");
  }

  @Override
  public void testFailure(Failure failure) {
    fail(failure, false);
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    fail(failure, true);
  }

  /** A failure outside the tests is that of a class's set-up or clean-up. */
  private void fail(Failure failure, boolean ofAnAssumption) {
    if (!isInATest) {
      reporter.finished(
          node(failure.getDescription()), Optional.of(failure.getException()), ofAnAssumption);
    } else if (thrown.isEmpty()) {
      thrown = Optional.of(failure.getException());
      aborted = ofAnAssumption;
    }
  }

  @Override
  public void testFinished(Description test) {
    isInATest = false;
    reporter.finished(node(test), thrown, aborted);
  }

  private TestReporter.Node node(Description test) {
    List<String> inside = new ArrayList<>();
    addKeys(test, inside);
    return new TestReporter.Node(inside, test.isTest(), String.valueOf(test.getMethodName()));
  }

  private void addKeys(Description node, List<String> found) {
    if (keys.containsKey(node)) {
      found.add(keys.get(node));
    }
    for (Description child : node.getChildren()) {
      addKeys(child, found);
    }
  }
}
