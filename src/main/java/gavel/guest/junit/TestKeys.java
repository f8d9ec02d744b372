package gavel.guest.junit;

import gavel.guest.TestSelection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Gives the tests of a plan the keys that {@link TestSelection} describes. */
final class TestKeys {
  /** JUnit 4's stand-in for the tests of a class that it cannot run. */
  private static final String BROKEN_CLASS = "initializationError";

  private final Map<UniqueId, String> planned = new LinkedHashMap<>();

  TestKeys(TestPlan plan) {
    Map<String, Integer> counts = new HashMap<>();
    for (TestIdentifier engine : plan.getRoots()) {
      for (TestIdentifier testClass : plan.getChildren(engine)) {
        collect(plan, testClass, "", counts);
      }
    }
  }

  private void collect(
      TestPlan plan, TestIdentifier node, String outerClass, Map<String, Integer> counts) {
    String className =
        node.getSource().orElse(null) instanceof ClassSource source
            ? source.getClassName()
            : outerClass;
    Set<TestIdentifier> children = plan.getChildren(node);
    for (TestIdentifier child : children) {
      collect(plan, child, className, counts);
    }
    if (children.isEmpty()) {
      String method =
          methodOf(node)
              .orElse(
                  className
                      + "#"
                      + (node.isTest()
                          ? node.getLegacyReportingName()
                              .replaceFirst("(?s)\\P{javaJavaIdentifierPart}.*", "")
                          : ""));
      planned.put(
          node.getUniqueIdObject(),
          method.endsWith("#" + BROKEN_CLASS)
              ? ""
              : method + "/" + counts.merge(method, 1, Integer::sum));
    }
  }

  static Optional<String> methodOf(TestIdentifier node) {
    return node.getSource().orElse(null) instanceof MethodSource source
        ? Optional.of(source.getClassName() + "#" + source.getMethodName())
        : Optional.empty();
  }

  /** Every key, in the order in which the tests will run. */
  List<String> all() {
    return List.copyOf(planned.values());
  }

  /** A test's own key, or those of the planned tests in a container. */
  List<String> of(TestIdentifier node) {
    UniqueId id = node.getUniqueIdObject();
    StringBuilder below = new StringBuilder();
    for (UniqueId above = id; above.getSegments().size() > 1; above = above.removeLastSegment()) {
      if (planned.containsKey(above)) {
        return List.of(planned.get(above) + below);
      }
      below.insert(
          0, "/" + above.getLastSegment().getType() + ":" + above.getLastSegment().getValue());
    }
    List<String> inside = new ArrayList<>();
    for (Map.Entry<UniqueId, String> test : planned.entrySet()) {
      if (test.getKey().hasPrefix(id)) {
        inside.add(test.getValue());
      }
    }
    return inside;
  }

  /** JUnit's ids for the wanted tests, or empty if all are wanted. */
  Optional<List<UniqueId>> select(List<String> wanted) {
    Set<UniqueId> ids = new LinkedHashSet<>();
    for (Map.Entry<UniqueId, String> test : planned.entrySet()) {
      for (String key : wanted) {
        if (TestSelection.overlap(test.getValue(), key)) {
          ids.add(
              test.getValue().isEmpty() || key.length() <= test.getValue().length()
                  ? test.getKey()
                  : below(test.getKey(), key.substring(test.getValue().length() + 1)));
        }
      }
    }
    return wanted.isEmpty() || ids.equals(planned.keySet())
        ? Optional.empty()
        : Optional.of(List.copyOf(ids));
  }

  private static UniqueId below(UniqueId method, String path) {
    UniqueId id = method;
    for (String segment : path.split("/", -1)) {
      id =
          id.append(
              segment.substring(0, segment.indexOf(':')),
              segment.substring(segment.indexOf(':') + 1));
    }
    return id;
  }
}
