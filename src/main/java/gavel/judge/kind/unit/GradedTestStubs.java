package gavel.judge.kind.unit;

import gavel.base.store.Data;
import gavel.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Declares Gradescope's @GradedTest for tests that use it, so that its jar is not needed. */
final class GradedTestStubs {
  private static final Pattern IMPORT =
      Pattern.compile(
          "import\\s+(?:static\\s+)?((?:\\w+\\.)+?)(?:GradedTest|(?<=grader\\.|gradedtest\\.)\\*)");

  private static final Pattern VISIBILITY_IMPORT =
      Pattern.compile("import\\s+(?:static\\s+)?((?:\\w+\\.)+?)Visibility\\b");

  private static final Pattern USES_VISIBILITY =
      Pattern.compile("\\bVisibility\\s*\\.\\s*(VISIBLE|HIDDEN|AFTER_|\\*)");

  /** With the elements of jh61b, JGrade and Jacquard. */
  private static final String ANNOTATION =
      """
      @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
      public @interface GradedTest {
        java.lang.String name() default "";
        java.lang.String number() default "";
        java.lang.String visibility() default "visible";
        double max_score() default 1;
        double points() default 1;
        boolean suppress_output() default false;
        java.lang.String description() default "";
        boolean includeOutput() default true;
      }
      """;

  private static final String CONSTANTS =
      """
      public interface %s {
        java.lang.String VISIBLE = "visible", HIDDEN = "hidden",
            AFTER_DUE_DATE = "after_due_date", AFTER_PUBLISHED = "after_published";
      }
      """;

  private GradedTestStubs() {}

  /** {@code exists} says whether the problem has a class of a full name. */
  static List<SourceFile> neededBy(List<SourceFile> tests, Predicate<String> exists) {
    Map<String, SourceFile> stubs = new LinkedHashMap<>();
    for (SourceFile test : tests) {
      if (test.text().contains("@GradedTest")) {
        String prefix =
            packageIn(IMPORT, test)
                .orElseGet(() -> test.outlined().outline().packageFolder().replace('/', '.'));
        if (!exists.test(prefix + "GradedTest")) {
          stubs.put(prefix + "GradedTest", file(prefix, "GradedTest", ANNOTATION));
          stubs.put(prefix + "GradedTestResult", constants(prefix, "GradedTestResult"));
          // Jacquard's is an enum, which tests use only as they would use these constants.
          String home = packageIn(VISIBILITY_IMPORT, test).orElse(prefix);
          if (USES_VISIBILITY.matcher(test.text()).find() && !exists.test(home + "Visibility")) {
            stubs.put(home + "Visibility", constants(home, "Visibility"));
          }
        }
      }
    }
    return List.copyOf(stubs.values());
  }

  private static Optional<String> packageIn(Pattern imported, SourceFile test) {
    return imported.matcher(test.text()).results().map(found -> found.group(1)).findFirst();
  }

  private static SourceFile constants(String prefix, String name) {
    return file(prefix, name, CONSTANTS.formatted(name));
  }

  private static SourceFile file(String prefix, String name, String body) {
    String declaration =
        prefix.isEmpty() ? "" : "package " + prefix.substring(0, prefix.length() - 1) + ";\n";
    return new SourceFile(prefix.replace('.', '/') + name + ".java", Data.of(declaration + body));
  }
}
