package gavel.guest.junit;

import gavel.guest.TestSelection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Gives the tests of a plan the keys that {@link TestSelection} describes. */
final class TestKeys {
  /** JUnit 4's stand-in for the tests of a class that it cannot run. */
  private static final String BROKEN_CLASS = "initializationError";

  /**
   * A test, or a method that will generate some.
   *
   * @param key "" if it stands for a class that JUnit cannot run
   * @param className the class that holds its method, or inherits it
   */
  record Planned(TestIdentifier node, String key, String className, String method) {}

  private final Map<String, Planned> byId = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final TestPlan plan;

  TestKeys(TestPlan plan) {
    this.plan = plan;
    for (TestIdentifier engine : plan.getRoots()) {
      for (TestIdentifier testClass : plan.getChildren(engine)) {
        collect(testClass, "", "");
      }
    }
  }

  /**
   * An inherited @Nested class is named after the class that runs it, as several may. That name is
   * the {@code owner}.
   */
  private void collect(TestIdentifier node, String outerClass, String outerOwner) {
    String className = outerClass;
    String owner = outerOwner;
    String method = "";
    if (node.getSource().orElse(null) instanceof ClassSource source) {
      className = source.getClassName();
      boolean isNested = node.getUniqueId().matches("(?s).*/\\[nested-class[^/]*");
      owner = isNested ? owner + className.substring(className.lastIndexOf('$')) : className;
    } else if (node.getSource().orElse(null) instanceof MethodSource source) {
      className = source.getClassName();
      owner = className.equals(outerClass) ? owner : className;
      method = source.getMethodName();
    }
    Set<TestIdentifier> children = plan.getChildren(node);
    for (TestIdentifier child : children) {
      collect(child, className, owner);
    }
    if (children.isEmpty()
        && (node.isTest() || !method.isEmpty() || node.getUniqueId().contains("class-template:"))) {
      if (method.isEmpty() && node.isTest()) {
        method = methodIn(node.getLegacyReportingName());
      }
      byId.put(
          node.getUniqueId(), new Planned(node, next(owner, method, counts), className, method));
    }
  }

  /** The key of a method's next test. {@code counts} remembers the earlier ones. */
  static String next(String owner, String method, Map<String, Integer> counts) {
    String id = owner + "#" + method;
    int number = counts.getOrDefault(id, 0) + 1;
    counts.put(id, number);
    return method.equals(BROKEN_CLASS) ? "" : id + "/" + number;
  }

  /** The method's name at the start of a test's, such as "push[2]". */
  static String methodIn(String testName) {
    int end = 0;
    while (end < testName.length() && Character.isJavaIdentifierPart(testName.charAt(end))) {
      end++;
    }
    return testName.substring(0, end);
  }

  /** In the order in which the tests will run. */
  List<Planned> planned() {
    return List.copyOf(byId.values());
  }

  /** A test's own key, or those of the planned tests in a container. */
  List<String> of(TestIdentifier node) {
    String id = node.getUniqueId();
    for (int end = id.length(); end > 0; end = id.lastIndexOf("/[", end - 1)) {
      Planned above = byId.get(id.substring(0, end));
      if (above != null) {
        return List.of(above.key() + id.substring(end));
      }
    }
    List<String> inside = new ArrayList<>();
    for (Map.Entry<String, Planned> test : byId.entrySet()) {
      if (test.getKey().startsWith(id + "/")) {
        inside.add(test.getValue().key());
      }
    }
    return inside;
  }

  /** JUnit's ids for the wanted tests, in the plan's order. */
  Set<String> select(List<String> wanted) {
    Set<String> ids = new LinkedHashSet<>();
    for (Map.Entry<String, Planned> test : byId.entrySet()) {
      String planned = test.getValue().key();
      for (String key : wanted) {
        if (TestSelection.overlap(planned, key)) {
          boolean isGenerated = !planned.isEmpty() && key.length() > planned.length();
          ids.add(test.getKey() + (isGenerated ? key.substring(planned.length()) : ""));
        }
      }
    }
    return ids;
  }
}
