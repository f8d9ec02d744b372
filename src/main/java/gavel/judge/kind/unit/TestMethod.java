package gavel.judge.kind.unit;

import gavel.guest.TestSelection;
import gavel.problem.Marking;
import gavel.run.DeclaredTest;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A test method or function.
 *
 * @param file the name of its suite's file
 * @param cases the tests that it makes, which share its points
 * @param qualified whether its name needs its package, as another's would be the same
 */
record TestMethod(String file, List<DeclaredTest> cases, Marking marking, boolean qualified) {
  TestMethod {
    cases = List.copyOf(cases);
  }

  /** With what its own annotations say. Gradescope gives its points to each of its cases. */
  static TestMethod of(String file, List<DeclaredTest> cases, boolean hidden, boolean qualified) {
    DeclaredTest first = cases.get(0);
    Optional<BigDecimal> points =
        Optional.of(first.points())
            .filter(number -> number.matches("\\d+(\\.\\d+)?([eE][-+]?\\d{1,2})?"))
            .map(number -> new BigDecimal(number).multiply(BigDecimal.valueOf(cases.size())));
    return new TestMethod(
        file,
        cases,
        new Marking(points, Optional.empty(), hidden || !first.visibility().isEmpty()),
        qualified);
  }

  /** As {@code Class#method}. */
  String id() {
    return TestSelection.methodOf(cases.get(0).key());
  }

  String suite() {
    return cases.get(0).suite();
  }

  String declaredIn() {
    return cases.get(0).declaredIn();
  }

  boolean hidden() {
    return marking.hidden();
  }

  /** When Gradescope may show it, if its annotation says so. A word that it does not know hides. */
  Optional<String> visibility() {
    String said = cases.get(0).visibility().toLowerCase(Locale.ROOT);
    return Stream.of("after_due_date", "after_published")
        .filter(said::equals)
        .findFirst()
        .or(
            () ->
                Optional.of("hidden").filter(any -> !said.isEmpty() && !said.equals("suppressed")));
  }

  TestMethod marked(Marking other) {
    return new TestMethod(file, cases, other, qualified);
  }

  /** A display name may tell a test's input and its answer, so a hidden test has none. */
  List<String> names() {
    DeclaredTest first = cases.get(0);
    if (cases.size() == 1
        && StringUtils.countMatches(first.key(), '/') <= 1
        && !first.display().endsWith("]")) {
      return List.of(
          name(
              id(),
              qualified,
              "",
              hidden() ? "" : first.title().isEmpty() ? first.display() : first.title()));
    }
    return IntStream.range(0, cases.size())
        .mapToObj(
            i -> name(id(), qualified, "[" + (i + 1) + "]", hidden() ? "" : cases.get(i).display()))
        .toList();
  }

  /** Such as "StackTest.push". */
  static String name(String id) {
    return name(id, false, "", "");
  }

  /** Such as "StackTest.push: grows by one". A display name that says nothing new is left out. */
  private static String name(String id, boolean qualified, String suffix, String display) {
    String method = StringUtils.substringAfter(id, '#');
    String owner = StringUtils.substringBefore(id, '#');
    String said =
        StringUtils.normalizeSpace(display)
            .replaceFirst("^" + Pattern.quote(method) + "(\\(.*\\)$|$|(?=\\[))", "")
            .replaceFirst("^\\[\\d+] *", "");
    return (qualified ? owner : StringUtils.substringAfterLast("." + owner, '.')).replace('$', '.')
        + (method.isEmpty() ? "" : "." + method)
        + suffix
        + (said.isEmpty() ? "" : ": " + StringUtils.abbreviate(said, 100));
  }
}
