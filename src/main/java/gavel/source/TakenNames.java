package gavel.source;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outlined;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The class names that Java tests use for something other than a class that the student writes. A
 * student's class of such a name would take the place of the JDK's or a library's.
 */
public final class TakenNames {
  /** Tests may import these from JUnit with a wildcard, or start a full name with them. */
  private static final Pattern JUNIT_NAME =
      Pattern.compile(
          "org|java|junit|gavel|Assert(ions)?|Assum(e|ptions)|(Parameterized|Repeated)?Test|Test(Case|Factory)|(Before|After)(Each|All|Class)?|MatcherAssert|(Core)?Matchers|DisplayName|Nested|RunWith");

  private final Set<String> taken = new HashSet<>();
  private final Set<String> likely = new HashSet<>();
  private final String testText;

  TakenNames(
      Provided provided,
      List<Outlined> tests,
      List<Outlined> support,
      Predicate<String> isInALibrary) {
    UnitTesting unit = provided.requirements().unit();
    testText = unit.tests().stream().map(SourceFile::text).collect(Collectors.joining("\n"));
    Set<String> wantedByProvided =
        support.stream()
            .flatMap(file -> file.outline().needs().stream())
            .map(Need::symbol)
            .collect(Collectors.toSet());
    for (Outlined test : tests) {
      List<Need> needs = test.outline().needs();
      Set<String> fromLibraries =
          needs.stream()
              .map(Need::symbol)
              .filter(isInALibrary)
              .map(TakenNames::simple)
              .collect(Collectors.toSet());
      for (Need need : needs) {
        String name = need.symbol();
        if (name.isEmpty() || provided.hasClass(name) || provided.solutionHasClass(name)) {
          continue;
        }
        if (JUNIT_NAME.matcher(simple(name)).matches()
            || (unit.solutionIsWhole() && !wantedByProvided.contains(name))) {
          taken.add(name);
        } else if ((need.kind() == Need.Kind.UNIT_OR_LIBRARY
                || fromLibraries.contains(simple(name)))
            && !(isInstantiated(name)
                && tests.stream()
                    .anyMatch(file -> FilenameUtils.getName(file.path()).contains(simple(name))))) {
          likely.add(name);
        }
      }
    }
  }

  public boolean isTaken(String className) {
    return taken.contains(className);
  }

  /**
   * With no whole solution to go by: the JDK or a library has it, and no test is named after it.
   */
  public boolean isLikelyTaken(String className) {
    return likely.contains(className);
  }

  /** Whether the tests make objects of the class, as they do of most that they test. */
  public boolean isInstantiated(String className) {
    return Pattern.compile("\\bnew\\s+" + Pattern.quote(simple(className)) + "\\s*[<(]")
        .matcher(testText)
        .find();
  }

  private static String simple(String className) {
    return StringUtils.substringAfterLast("." + className, '.');
  }
}
