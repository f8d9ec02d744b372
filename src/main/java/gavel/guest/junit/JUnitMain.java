package gavel.guest.junit;

import gavel.guest.CrashReport;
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
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs the tests of one class. It reads a {@link TestSelection}, writes one byte when it is ready,
 * and then answers each byte with a {@link TestEvent}.
 */
public final class JUnitMain extends Thread {
  private final EventPipe pipe;

  private JUnitMain(EventPipe pipe) {
    this.pipe = pipe;
  }

  public static void main(String[] arguments) throws IOException {
    DataInputStream requests = Wire.requests();
    requests.readByte();
    TestSelection order = TestSelection.readFrom(requests);
    Launcher launcher =
        LauncherFactory.create(
            LauncherConfig.builder()
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .build());
    new FileOutputStream(FileDescriptor.out).write(1);
    requests.readByte();

    EventPipe pipe = new EventPipe(requests, order);
    Runtime.getRuntime().addShutdownHook(new JUnitMain(pipe));
    try {
      runTests(launcher, order, pipe);
      pipe.send(TestEvent.of(TestEvent.Kind.DONE, List.of(), Optional.empty(), ""));
    } catch (Throwable thrown) {
      // JUnit lets an OutOfMemoryError through, and gives up on a class that cannot be loaded.
      pipe.send(
          TestEvent.of(
              TestEvent.Kind.EXITING,
              List.of(),
              Optional.of(CrashReport.of(thrown, false)),
              pipe.takePrinted()));
    }
    Runtime.getRuntime().halt(0);
  }

  private static void runTests(Launcher launcher, TestSelection order, EventPipe pipe) {
    TestPlan plan =
        launcher.discover(request(List.of(DiscoverySelectors.selectClass(order.className()))));
    TestKeys keys = new TestKeys(plan);
    pipe.send(TestEvent.of(TestEvent.Kind.PLANNED, keys.all(), Optional.empty(), ""));
    Optional<List<UniqueId>> some = keys.select(order.keys());
    if (some.isPresent()) {
      List<DiscoverySelector> selectors = new ArrayList<>();
      for (UniqueId id : some.get()) {
        selectors.add(DiscoverySelectors.selectUniqueId(id));
      }
      plan = launcher.discover(request(selectors));
    }
    launcher.execute(plan, new TestReporter(pipe, keys));
  }

  private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .enableImplicitConfigurationParameters(false)
        .build();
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
          pipe.send(
              TestEvent.of(
                  TestEvent.Kind.EXITING,
                  List.of(),
                  Optional.of(CrashReport.of(place, false)),
                  pipe.takePrinted()));
        }
      }
    }
  }
}
