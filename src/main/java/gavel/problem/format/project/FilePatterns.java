package gavel.problem.format.project;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The patterns with which Surefire and Gradle choose files. */
final class FilePatterns {
  private static final Pattern ANT_PART = Pattern.compile("\\*\\*/|\\*\\*|[*?]|[^*?]+");
  private static final Pattern REGEX = Pattern.compile("%regex\\[([^#]*)(#.*)?]");

  private FilePatterns() {}

  /** An include that starts with '!' is an exclude, as in Surefire. */
  static boolean selectTest(List<String> includes, List<String> excludes, String sourcePath) {
    String name = sourcePath.replaceFirst("\\.java$", "");
    List<String> wanted = includes.stream().filter(pattern -> !pattern.startsWith("!")).toList();
    Stream<String> negated =
        includes.stream()
            .filter(pattern -> pattern.startsWith("!"))
            .map(pattern -> pattern.substring(1));
    // To exclude one method leaves the rest of its class to be scanned.
    return (wanted.isEmpty() || wanted.stream().anyMatch(pattern -> matchesClass(pattern, name)))
        && Stream.concat(excludes.stream(), negated)
            .noneMatch(pattern -> !pattern.contains("#") && matchesClass(pattern, name));
  }

  /**
   * {@code name} is a class's path with no extension. Throws if a regular expression is invalid.
   */
  static boolean matchesClass(String pattern, String name) {
    Matcher regex = REGEX.matcher(pattern);
    if (regex.matches()) {
      return (name + ".class").matches(regex.group(1));
    }
    String path =
        pattern
            .replaceFirst("#.*", "")
            .replaceFirst("\\.(java|class|\\*)$", "")
            .replaceAll("[.\\\\]", "/");
    return path.isEmpty() || matches("**/" + path, name);
  }

  /** Matches a relative path against a pattern in Ant's syntax. */
  static boolean matches(String pattern, String path) {
    return path.matches(
        ANT_PART
            .matcher(pattern.endsWith("/") ? pattern + "**" : pattern)
            .results()
            .map(
                part ->
                    switch (part.group()) {
                      case "**/" -> "(?:.*/)?";
                      case "**" -> ".*";
                      case "*" -> "[^/]*";
                      case "?" -> "[^/]";
                      default -> Pattern.quote(part.group());
                    })
            .collect(Collectors.joining()));
  }
}
