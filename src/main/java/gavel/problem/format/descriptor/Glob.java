package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A pattern for files, as a descriptor has it.
 *
 * @param prefix the folders before the first wildcard: empty, or ends with a slash
 */
record Glob(String typed, String prefix, String rest) {
  private static final Pattern PARTS = Pattern.compile("((?:[^*?\\[{/]*/)*)(.*)", Pattern.DOTALL);

  static Glob of(String typed) {
    MatchResult parts =
        PARTS.matcher(typed.strip().replace('\\', '/')).results().findFirst().orElseThrow();
    return new Glob(typed, parts.group(1), parts.group(2));
  }

  boolean hasWildcard() {
    return StringUtils.containsAny(rest, "*?[{");
  }

  int depth() {
    return rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length;
  }

  /**
   * Matches paths that are relative to the prefix. Reports an error and returns nothing if the
   * pattern is invalid.
   */
  Optional<Predicate<String>> matcher(Place place, Diagnostics diagnostics) {
    try {
      // A glob's "**/" needs at least one folder, where people mean any number.
      PathMatcher matcher =
          FileSystems.getDefault().getPathMatcher("glob:" + rest.replace("**/", "{**/,}"));
      return Optional.of(name -> name.equals(rest) || matcher.matches(Path.of(name)));
    } catch (IllegalArgumentException e) {
      diagnostics.error(place, "'" + typed + "' is not a pattern such as data/*.in");
      return Optional.empty();
    }
  }

  /** What its stars stand for in a path from the prefix that it matches. */
  List<String> starsIn(String name) {
    String regex =
        Stream.of(rest.replace("**/", "*").split("\\*+", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining("(.*)"));
    Matcher found = Pattern.compile(regex, Pattern.DOTALL | Pattern.CASE_INSENSITIVE).matcher(name);
    return found.matches()
        ? IntStream.rangeClosed(1, found.groupCount()).mapToObj(found::group).toList()
        : List.of(name);
  }
}
