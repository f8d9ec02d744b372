package gavel.guest.junit;

import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Asks JUnit which tests some classes have. In a rehearsal, gavel has emptied the test methods, so
 * running them shows only which are disabled and which cases they have.
 */
final class TestCensus {
  private final Launcher launcher;
  private final TestSelection order;

  TestCensus(Launcher launcher, TestSelection order) {
    this.launcher = launcher;
    this.order = order;
  }

  void report(EventPipe pipe) throws Throwable {
    for (String suite : order.suites()) {
      TestKeys keys = new TestKeys(launcher.discover(JUnitMain.request(suite, order)));
      // A JUnit suite only repeats the classes that run by themselves.
      List<TestKeys.Planned> own =
          keys.planned().stream()
              .filter(
                  test ->
                      test.className().equals(suite) || !order.suites().contains(test.className()))
              .toList();
      Rehearsal rehearsal = new Rehearsal(keys);
      if (order.job() == TestSelection.Job.REHEARSE && !own.isEmpty()) {
        launcher.execute(JUnitMain.request(suite, order), rehearsal);
      }
      for (TestKeys.Planned test : own) {
        if (test.key().isEmpty()) {
          declareMethodsOf(suite, rehearsal, pipe);
        } else if (rehearsal.skipped.contains(test.key())) {
          pipe.send(
              TestEvent.of(TestEvent.Kind.SKIPPED, List.of(test.key()), Optional.empty(), ""));
        } else {
          for (Map.Entry<String, String> one : rehearsal.casesOf(test).entrySet()) {
            pipe.send(
                declared(
                    suite,
                    one.getKey(),
                    one.getValue(),
                    test.node().getTags().stream()
                        .anyMatch(tag -> tag.getName().equalsIgnoreCase("hidden")),
                    methodOf(load(test.className()), test.method())));
          }
        }
      }
      if (rehearsal.engineFault.isPresent()) {
        throw rehearsal.engineFault.get();
      }
    }
  }

  /**
   * For a JUnit 4 class that cannot be set up. A runner such as Parameterized may only lack the
   * solution; with the usual runner, the class itself is at fault.
   */
  private void declareMethodsOf(String suite, Rehearsal rehearsal, EventPipe pipe)
      throws Throwable {
    Class<?> type = load(suite);
    if (annotation(type.getAnnotations(), "RunWith").isEmpty()
        && rehearsal.classFault.isPresent()) {
      throw rehearsal.classFault.get();
    }
    for (Method method : type.getMethods()) {
      if (annotation(method.getAnnotations(), "Test").isPresent()
          && annotation(method.getAnnotations(), "Ignore").isEmpty()) {
        pipe.send(declared(suite, suite + "#" + method.getName(), "", false, Optional.of(method)));
      }
    }
  }

  /** Reads Gradescope's @GradedTest, of which jh61b and JGrade each have their own. */
  private static TestEvent declared(
      String suite, String key, String display, boolean isTaggedHidden, Optional<Method> method) {
    Optional<Annotation> graded =
        method.flatMap(found -> annotation(found.getAnnotations(), "GradedTest"));
    List<String> values =
        List.of(
            suite,
            method
                .map(found -> found.getDeclaringClass().getName() + "#" + found.getName())
                .orElse(""),
            element(graded, "max_score")
                .or(() -> element(graded, "points"))
                .orElse(graded.isPresent() ? "1" : ""),
            element(graded, "visibility")
                .filter(visibility -> !visibility.equalsIgnoreCase("visible"))
                .or(
                    () ->
                        element(graded, "suppress_output")
                            .filter("true"::equals)
                            .map(yes -> "suppressed"))
                .or(() -> Optional.of("suppressed").filter(any -> isTaggedHidden))
                .orElse(""),
            element(graded, "name").orElse(""));
    return new TestEvent(
        TestEvent.Kind.DECLARED,
        List.of(key),
        true,
        display,
        Optional.empty(),
        "",
        values,
        "",
        false);
  }

  /** Empty if the annotation lacks it, or leaves it at its default. */
  private static Optional<String> element(Optional<Annotation> annotation, String name) {
    try {
      if (annotation.isEmpty()) {
        return Optional.empty();
      }
      Method element = annotation.get().annotationType().getMethod(name);
      element.setAccessible(true);
      return Optional.of(element.invoke(annotation.get()))
          .filter(value -> !value.equals(element.getDefaultValue()))
          .map(String::valueOf);
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }

  private static Optional<Annotation> annotation(Annotation[] all, String simpleName) {
    return Stream.of(all)
        .filter(one -> one.annotationType().getSimpleName().equals(simpleName))
        .findFirst();
  }

  private static Class<?> load(String className) throws ClassNotFoundException {
    return Class.forName(className, false, ClassLoader.getSystemClassLoader());
  }

  /** A provider of cases may have the test's name, but it is not annotated. */
  private static Optional<Method> methodOf(Class<?> type, String name) {
    List<Method> all = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      all.addAll(List.of(owner.getDeclaredMethods()));
    }
    all.addAll(List.of(type.getMethods()));
    all.removeIf(method -> !method.getName().equals(name));
    return all.stream()
        .filter(method -> method.getAnnotations().length > 0)
        .findFirst()
        .or(() -> all.stream().findFirst());
  }

  /** Notes what JUnit does with the emptied tests. */
  private static final class Rehearsal implements TestExecutionListener {
    private final TestKeys keys;
    private final Map<String, String> generated = new LinkedHashMap<>();
    private final Set<String> unfinished = new HashSet<>();
    final Set<String> skipped = new HashSet<>();
    Optional<Throwable> engineFault = Optional.empty();
    Optional<Throwable> classFault = Optional.empty();

    Rehearsal(TestKeys keys) {
      this.keys = keys;
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
      skipped.addAll(keys.of(node));
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
      List<String> own = keys.of(node);
      if (node.getParentId().isEmpty()) {
        engineFault = engineFault.or(result::getThrowable);
      } else if (own.equals(List.of(""))) {
        classFault = classFault.or(result::getThrowable);
      } else if (node.isTest() && !node.getUniqueId().contains("[test-factory:")) {
        own.forEach(key -> generated.put(key, node.getDisplayName()));
      } else if (result.getThrowable().isPresent()) {
        unfinished.addAll(own);
      }
    }

    /** Keys and display names. A method whose cases need the solution is one test. */
    Map<String, String> casesOf(TestKeys.Planned test) {
      Map<String, String> cases = new LinkedHashMap<>(generated);
      cases
          .keySet()
          .removeIf(key -> !key.startsWith(test.key() + "/") || unfinished.contains(test.key()));
      return cases.isEmpty() ? Map.of(test.key(), test.node().getDisplayName()) : cases;
    }
  }
}
