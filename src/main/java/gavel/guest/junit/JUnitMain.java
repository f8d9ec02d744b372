package gavel.guest.junit;

import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import gavel.guest.Wire;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Lists or runs JUnit tests. It reads a {@link TestSelection}, writes one byte when it is ready,
 * and then answers each byte with a {@link TestEvent}. Its first argument is the class of the only
 * engine that the tests need, or "any".
 *
 * <p>It runs on the course's own version of JUnit, so this package uses only what every version of
 * the JUnit Platform has.
 */
public final class JUnitMain extends Thread {
  /** With this argument, Mockito starts before the tests, which would else be charged for it. */
  private static final String MOCKITO = "mockito";

  private final EventPipe pipe;

  private JUnitMain(EventPipe pipe) {
    this.pipe = pipe;
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    DataInputStream requests = Wire.requests();
    requests.readByte();
    TestSelection order = TestSelection.readFrom(requests);
    EventPipe pipe = new EventPipe(requests, order);
    String engine = arguments[0];
    boolean mayRunAlone =
        engine.endsWith("VintageTestEngine")
            && order.job() == TestSelection.Job.RUN
            && order.keys().isEmpty()
            && order.tags().isEmpty();
    // A launcher that does not start is no fault of the program's, so it is made before that runs.
    Optional<Launcher> launcher = mayRunAlone ? Optional.empty() : Optional.of(launcher(engine));
    if (List.of(arguments).contains(MOCKITO) && order.job() == TestSelection.Job.RUN) {
      Class.forName("org.mockito.Mockito")
          .getMethod("mock", Class.class)
          .invoke(null, Runnable.class);
      pipe.takePrinted();
    }
    new FileOutputStream(FileDescriptor.out).write(1);
    requests.readByte();

    Runtime.getRuntime().addShutdownHook(new JUnitMain(pipe));
    try {
      if (order.job() != TestSelection.Job.RUN) {
        new TestCensus(launcher.orElseThrow(), order).report(pipe);
      } else if (!mayRunAlone || !JUnit4Run.ran(order.suites().get(0), pipe)) {
        runTests(launcher.isPresent() ? launcher.get() : launcher(engine), order, pipe);
      }
      pipe.send(TestEvent.of(TestEvent.Kind.DONE, List.of(), Optional.empty(), ""));
    } catch (Throwable thrown) {
      // JUnit lets an OutOfMemoryError through, and gives up on a class that cannot be loaded.
      pipe.sendExit(thrown);
    }
    Runtime.getRuntime().halt(0);
  }

  private static Launcher launcher(String engine) throws ReflectiveOperationException {
    return engine.equals("any") ? LauncherFactory.create() : BundledLauncher.with(engine);
  }

  private static void runTests(Launcher launcher, TestSelection order, EventPipe pipe) {
    if (order.keys().isEmpty()) {
      for (String suite : order.suites()) {
        launcher.execute(request(suite, order), new PlatformReporter(pipe, Optional.empty()));
      }
      return;
    }
    TestKeys keys = new TestKeys(launcher.discover(request(order.suites().get(0), order)));
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (String id : keys.select(order.keys())) {
      selectors.add(DiscoverySelectors.selectUniqueId(id));
    }
    launcher.execute(request(selectors, order), new PlatformReporter(pipe, Optional.of(keys)));
  }

  static LauncherDiscoveryRequest request(String className, TestSelection order) {
    return request(List.of(DiscoverySelectors.selectClass(className)), order);
  }

  private static LauncherDiscoveryRequest request(
      List<? extends DiscoverySelector> selectors, TestSelection order) {
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(selectors)
            // Each test has limits of its own, so only one may run at a time.
            .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
            .configurationParameter("junit.vintage.execution.parallel.enabled", "false");
    if (order.job() == TestSelection.Job.REHEARSE) {
      // These conditions call the tests' own methods, which may ask what the solution has.
      request.configurationParameter("junit.jupiter.conditions.deactivate", "*abledIfCondition");
    }
    if (!order.tags().isEmpty()) {
      request.filters(TagFilter.includeTags(order.tags()));
    }
    return request.build();
  }

  /** As a shutdown hook, this finds the line that called System.exit. */
  @Override
  public void run() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (int i = 0; i < stack.length; i++) {
        if (stack[i].getClassName().equals(Runtime.class.getName())
            && stack[i].getMethodName().equals("exit")) {
          Throwable place = new Exception(TestEvent.EXIT);
          place.setStackTrace(Arrays.copyOfRange(stack, i, stack.length));
          pipe.sendExit(place);
        }
      }
    }
  }
}
