package gavel.judge.kind.junit;

import gavel.problem.Marking;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A method of a JUnit class.
 *
 * @param id as {@code Class#method}, with the class's binary name
 * @param visibility what its {@code @GradedTest} says, if that hides it
 * @param text its source, which starts on {@code firstLine}; "" if that is not known
 * @param cases the tests that it makes, which share its points. Until the reference has run, or
 *     without one, it is one test
 */
record TestMethod(
    String id,
    Marking marking,
    boolean hidden,
    Optional<String> visibility,
    String text,
    int firstLine,
    List<Case> cases) {
  /** {@code key} finds it in a run, and {@code name} in results. */
  public record Case(String key, String name) {}

  public TestMethod {
    cases = List.copyOf(cases);
  }

  /** Such as "StackTest.push: grows by one". A display name that says nothing new is left out. */
  public static String name(String id, String suffix, String display) {
    String method = StringUtils.substringAfter(id, '#');
    String owner =
        StringUtils.substringAfterLast("." + StringUtils.substringBefore(id, '#'), '.')
            .replace('$', '.');
    String said =
        StringUtils.normalizeSpace(display)
            .replaceFirst("^" + Pattern.quote(method) + "(\\(.*\\)$|$|(?=\\[))", "")
            .replaceFirst("^\\[\\d+] *", "");
    return owner
        + (method.isEmpty() ? "" : "." + method)
        + suffix
        + (said.isEmpty() ? "" : ": " + StringUtils.abbreviate(said, 100));
  }

  public TestMethod making(List<Case> others) {
    return new TestMethod(id, marking, hidden, visibility, text, firstLine, others);
  }

  public TestMethod marked(Marking other, boolean inAHiddenGroup) {
    return new TestMethod(id, other, hidden || inAHiddenGroup, visibility, text, firstLine, cases);
  }

  List<String> names() {
    return cases.stream().map(Case::name).toList();
  }
}
