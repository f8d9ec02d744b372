package gavel.judge.kind.unit;

import gavel.base.store.Data;
import gavel.source.SourceFile;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Declares Gradescope's @GradedTest for tests that use it, so that its jar is not needed. */
final class GradedTestStubs {
  private static final Pattern IMPORT =
      Pattern.compile(
          "import\\s+(?:static\\s+)?((?:\\w+\\.)+?)(?:GradedTest|(?<=grader\\.|gradedtest\\.)\\*)");

  /** With the elements of both jh61b and JGrade. */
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
      }
      """;

  private static final String CONSTANTS =
      """
      public interface GradedTestResult {
        java.lang.String VISIBLE = "visible", HIDDEN = "hidden",
            AFTER_DUE_DATE = "after_due_date", AFTER_PUBLISHED = "after_published";
      }
      """;

  private GradedTestStubs() {}

  /** {@code exists} says whether the problem has a class of a full name. */
  static List<SourceFile> neededBy(List<SourceFile> tests, Predicate<String> exists) {
    return tests.stream()
        .filter(test -> test.text().contains("@GradedTest"))
        .map(
            test ->
                IMPORT
                    .matcher(test.text())
                    .results()
                    .map(found -> found.group(1))
                    .findFirst()
                    .orElseGet(() -> test.outlined().outline().packageFolder().replace('/', '.')))
        .distinct()
        .filter(prefix -> !exists.test(prefix + "GradedTest"))
        .flatMap(
            prefix ->
                Stream.of(
                    file(prefix, "GradedTest", ANNOTATION),
                    file(prefix, "GradedTestResult", CONSTANTS)))
        .toList();
  }

  private static SourceFile file(String prefix, String name, String body) {
    String declaration =
        prefix.isEmpty() ? "" : "package " + prefix.substring(0, prefix.length() - 1) + ";\n";
    return new SourceFile(prefix.replace('.', '/') + name + ".java", Data.of(declaration + body));
  }
}
